#include "core/teaching/HandIns.h"

#include "core/base/Documents.h"
#include "core/base/Memory.h"
#include "core/base/Parallel.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <Qt>

namespace mw {

namespace {

namespace fs = std::filesystem;

struct Folder {
    QString name;
    QList<HandedFile> files;
    std::vector<Folder> folders;
    QString failure;
};

QString shownName(const fs::path& path)
{
    const std::u8string name = path.filename().u8string();
    return QString::fromUtf8(reinterpret_cast<const char*>(name.data()), static_cast<qsizetype>(name.size()));
}

bool comesBefore(const QString& one, const QString& other)
{
    return QString::localeAwareCompare(one.toLower(), other.toLower()) < 0;
}

Folder listFolder(const fs::path& path, int depth)
{
    constexpr int deepestLinkFollowed = 2; // Links can lead in circles.
    Folder folder{shownName(path)};
    std::error_code error;
    for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        const QString name = shownName(entry->path());
        std::error_code unknown;
        if (name.startsWith('.') || name == "__MACOSX")
            continue;
        const bool mayEnter = !entry->is_symlink(unknown) || depth < deepestLinkFollowed;
        if (entry->is_regular_file(unknown))
            folder.files.append({name, entry->path().native()});
        else if (mayEnter && (entry->is_directory(unknown) || unknown))
            folder.folders.push_back(listFolder(entry->path(), depth + 1));
        else
            folder.failure = Text::tr("%1 is neither a file nor a folder").arg(name);
    }
    if (error)
        folder.failure =
            Text::tr("the folder %1 cannot be read: %2").arg(folder.name, QString::fromStdString(error.message()));
    std::ranges::sort(folder.files, {}, &HandedFile::path);
    std::ranges::stable_sort(folder.folders, comesBefore, &Folder::name);
    return folder;
}

/// The part of a program's file name that names its level; empty for any other file.
QString programStem(const QString& fileName)
{
    static const QRegularExpression ending(R"(^(.+?)\s*(\.bot)+(\.txt)?$)", QRegularExpression::CaseInsensitiveOption);
    return ending.match(fileName).captured(1);
}

void gather(const Folder& folder, const QString& prefix, HandIn& handIn)
{
    static const QRegularExpression endings(R"((\.bot)*\.[^.]*$)", QRegularExpression::CaseInsensitiveOption);
    if (!folder.failure.isEmpty())
        handIn.failure = folder.failure;
    for (const HandedFile& file : folder.files) {
        const HandedFile named{prefix + file.name, file.path};
        if (const QString stem = programStem(file.name); !stem.isEmpty())
            handIn.programs.insert(looseName(stem), named);
        else
            handIn.otherFiles.insert(looseName(QString(file.name).remove(endings)), named);
    }
    for (const Folder& inner : folder.folders)
        gather(inner, prefix + inner.name + '/', handIn);
}

bool holdsProgramsItself(const Folder& folder)
{
    return std::ranges::any_of(folder.files, [](const HandedFile& file) { return !programStem(file.name).isEmpty(); });
}

/// One student's folders hold different levels, but several students hand in the same ones.
bool looksLikeAClass(const Folder& folder)
{
    if (holdsProgramsItself(folder))
        return false;
    if (folder.folders.size() == 1)
        return looksLikeAClass(folder.folders.front());
    QSet<QString> seen;
    for (const Folder& inner : folder.folders) {
        HandIn handIn;
        gather(inner, {}, handIn);
        const QStringList names = handIn.programs.uniqueKeys() + handIn.otherFiles.uniqueKeys();
        const QSet<QString> levels(names.begin(), names.end());
        if (seen.intersects(levels))
            return true;
        seen += levels;
    }
    return false;
}

/// Takes them out, with any folder that held nothing else.
QList<HandedFile> takeWorkFiles(Folder& folder)
{
    QList<HandedFile> taken;
    const auto isWork = [](const HandedFile& file) { return isWorkFileName(file.name); };
    std::ranges::copy_if(folder.files, std::back_inserter(taken), isWork);
    folder.files.removeIf(isWork);
    std::vector<Folder> rest;
    for (Folder& inner : folder.folders) {
        const QList<HandedFile> inside = takeWorkFiles(inner);
        taken += inside;
        if (inside.isEmpty() || !inner.folders.empty() || holdsProgramsItself(inner))
            rest.push_back(std::move(inner));
    }
    folder.folders = std::move(rest);
    return taken;
}

HandIn readWorkFile(const HandedFile& file)
{
    HandIn handIn{file.name.left(file.name.lastIndexOf(".mwwork", -1, Qt::CaseInsensitive))};
    const auto read = [&] { handIn.work = readWork(readNativeFile(file.path, limits::fileBytes)); };
    handIn.failure = failureOf([&] { within(file.name, [&] { withinMemory(read); }); }).value_or(QString());
    if (handIn.work)
        handIn.student = handIn.work->student;
    return handIn;
}

class StudentFinder {
public:
    ClassFolder find(const QStringList& paths)
    {
        QList<HandedFile> workFiles;
        std::vector<Folder> roots;
        for (const QString& path : paths) {
            if (const QFileInfo file(path); file.isDir())
                workFiles += takeWorkFiles(roots.emplace_back(listFolder(QDir(path).filesystemPath(), 0)));
            else if (file.isFile() && isWorkFileName(path))
                workFiles.append({file.fileName(), file.filesystemFilePath().native()});
            else
                throw Error((file.exists() ? Text::tr("%1: this is neither a folder nor a student's .mwwork file")
                                           : Text::tr("%1: there is no such folder or file"))
                                .arg(path));
        }
        for (const HandIn& handIn : mapInParallel(workFiles, readWorkFile))
            addWork(handIn);
        for (const Folder& root : roots)
            addStudents(root, {}, {});
        if (!workFiles.isEmpty())
            std::ranges::stable_sort(m_found.handIns, comesBefore, &HandIn::student);
        return m_found;
    }

private:
    void addWork(HandIn handIn)
    {
        const auto isSamePlayer = [&](const HandIn& other) {
            return other.work && handIn.work && other.work->owner == handIn.work->owner &&
                   other.work->student == handIn.student;
        };
        if (const auto earlier = std::ranges::find_if(m_found.handIns, isSamePlayer);
            earlier != m_found.handIns.end()) {
            earlier->work->levels += handIn.work->levels;
            return note(
                Text::tr("%1 handed in more than one file, and the best work in them counts").arg(earlier->student));
        }
        handIn.student = uniqueName(handIn.student);
        m_found.handIns.append(handIn);
    }

    /// `place` leads to the folder from the root, and `group` tells its students from those of other groups.
    void addStudents(const Folder& parent, const QString& place, const QString& group)
    {
        for (const HandedFile& file : parent.files)
            note(Text::tr("%1 is in no student's folder, and was passed over").arg(describeFile(place + file.name)));
        if (!parent.failure.isEmpty())
            note(parent.failure);
        const bool hasStudents = std::ranges::any_of(parent.folders, holdsProgramsItself);
        const bool isOnlyFolder = parent.folders.size() == 1;
        for (const Folder& folder : parent.folders) {
            const bool mayBeClass = looksLikeAClass(folder);
            if (mayBeClass && !hasStudents) {
                note(Text::tr("%1 was read as a folder of students").arg(place + folder.name));
                addStudents(folder, place + folder.name + '/', isOnlyFolder ? group : group + folder.name + '/');
                continue;
            }
            if (mayBeClass || (isOnlyFolder && !folder.folders.empty() && !holdsProgramsItself(folder)))
                note(Text::tr(
                         "%1 was marked as one student. If it holds a folder for each of several, mark it by itself")
                         .arg(place + folder.name));
            HandIn handIn{uniqueName(group + folder.name)};
            if (folder.name.contains(QChar::ReplacementCharacter))
                note(Text::tr("%1 has a name that is not UTF-8, so some of its letters cannot be shown")
                         .arg(handIn.student));
            gather(folder, {}, handIn);
            m_found.handIns.append(handIn);
        }
    }

    QString uniqueName(const QString& wish)
    {
        const int uses = ++m_nameUses[wish];
        return uses == 1 ? wish : QString("%1 (%2)").arg(wish, QString::number(uses));
    }

    void note(const QString& text) { m_found.notes.append(text); }

    ClassFolder m_found;
    QHash<QString, int> m_nameUses;
};

} // namespace

QString looseName(const QString& name)
{
    static const QRegularExpression gaps("[ _-]+");
    return safeFileName(name).normalized(QString::NormalizationForm_C).toCaseFolded().replace(gaps, "-");
}

QString describeFile(const QString& name)
{
    const QString kind = documentKindByName(name);
    return kind.isEmpty() ? name : Text::tr("%1, %2,").arg(name, kind);
}

ClassFolder readClassFolder(const QStringList& paths)
{
    ClassFolder found = StudentFinder().find(paths);
    if (found.handIns.isEmpty()) {
        const QString cause =
            Text::tr("%1: it must hold a file or a folder for each student, and holds none").arg(paths.join(", "));
        throw Error(found.notes.isEmpty() ? cause : cause + "; " + found.notes.front());
    }
    return found;
}

bool isHandedIn(const QString& file, const QString& folder)
{
    const QString root = QDir(folder).canonicalPath() + '/';
    const QFileInfo named(file);
    const auto isWithin = [&](const QFileInfo& path) {
        const bool isStudents = isWorkFileName(path.fileName()) || !programStem(path.fileName()).isEmpty();
        return path.absoluteFilePath().startsWith(root) && isStudents;
    };
    return isSameFile(file, folder) || isWithin(named) || isWithin(QFileInfo(named.canonicalFilePath()));
}

} // namespace mw
