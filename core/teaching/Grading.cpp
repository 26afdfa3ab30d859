#include "core/teaching/Grading.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/formats/Csv.h"
#include "core/language/ProgramFile.h"
#include "core/play/Stars.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace mw {
namespace {

/// A name without what systems and people change in it: case, the form of accents, and the gaps between words.
QString looseName(const QString& name)
{
    static const QRegularExpression gaps("[ _-]+");
    return safeFileName(name).normalized(QString::NormalizationForm_C).toCaseFolded().replace(gaps, "-");
}

struct Handed {
    QMultiHash<QString, QString> programs; ///< Paths, by loose name.
    QStringList strays;
};

Handed filesOf(const QString& studentFolder)
{
    static const QRegularExpression ending(R"(^(.+?)\s*(\.bot)+(\.txt)?$)", QRegularExpression::CaseInsensitiveOption);
    Handed handed;
    for (QDirIterator files(studentFolder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (const auto match = ending.match(file.fileName()); match.hasMatch())
            handed.programs.insert(looseName(match.captured(1)), file.filePath());
        else
            handed.strays.append(file.filePath());
    }
    return handed;
}

QString runMessage(const Level& level, const RunReport& run, int blocks)
{
    QString message;
    if (run.outcome == Outcome::Won)
        return level.maxBlocks && blocks > *level.maxBlocks
                   ? Text::tr("over the limit of %n block(s)", nullptr, *level.maxBlocks)
                   : message;
    if (run.outcome == Outcome::Endless)
        message = Text::tr("the program never ends");
    else
        message = (run.outcome == Outcome::Fell ? Text::tr("fell into the pit at %1")
                                                : Text::tr("stopped at %1 without winning"))
                      .arg(positionText(run.bot.position));
    return level.playedMazes() > 1 ? Text::tr("maze %1: %2").arg(QString::number(run.maze + 1), message) : message;
}

void mark(Grade& grade, const Level& level, const QStringList& files, const Task& task)
{
    const auto failure = failureOf([&] {
        std::optional<Program> program;
        for (const QString& file : files) {
            const Program read = readProgramFile(file, level);
            if (program && *program != read)
                throw Error(Text::tr("%1 and %2 hold different programs")
                                .arg(QFileInfo(files.front()).fileName(), QFileInfo(file).fileName()));
            program = read;
        }
        grade.blocks = countBlocks(*program);
        grade.run = runProgram(level, *program, task);
        grade.message = runMessage(level, *grade.run, grade.blocks);
        if (grade.run->outcome == Outcome::Won)
            grade.stars = starsFor(level, grade.run->commands, grade.blocks, grade.par);
    });
    grade.message = failure.value_or(grade.message);
}

} // namespace

Marks gradeFolder(const QList<Level>& levels, const QString& folder,
                  const std::function<std::optional<int>(const Level&)>& parOf, const Task& task)
{
    QStringList names;
    for (const Level& level : levels) {
        within(level.name, [&] { requirePlayable(level); });
        if (names.contains(looseName(level.name)))
            throw Error(
                Text::tr("two levels are named %1, so their programs cannot be told apart").arg(quoted(level.name)));
        names.append(looseName(level.name));
    }
    const QDir root(folder);
    if (!root.exists())
        throw Error(Text::tr("%1: there is no such folder").arg(folder));
    Marks marks{levels,
                root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase | QDir::LocaleAware)};
    marks.students.removeAll("__MACOSX");
    if (marks.students.isEmpty())
        throw Error(Text::tr("%1: it must hold a folder for each student, and holds none").arg(folder));

    for (const QString& file : root.entryList(QDir::Files, QDir::Name))
        marks.notes.append(Text::tr("%1 is in no student's folder, and was passed over").arg(file));

    const auto pars = mapInParallel(levels, parOf);
    QList<QStringList> candidates;
    for (const QString& student : std::as_const(marks.students)) {
        Handed handed = filesOf(root.filePath(student));
        marks.handedIn += handed.programs.values();
        QStringList unmatched = handed.programs.uniqueKeys();
        unmatched.removeIf([&](const QString& name) { return names.contains(name); });
        for (int level = 0; level < levels.size(); ++level) {
            QStringList files = handed.programs.values(names[level]);
            files.sort();
            Grade grade{.student = student, .level = level, .file = files.value(0), .par = pars[level]};
            if (files.isEmpty()) {
                const QString near = QFileInfo(handed.programs.value(nearestName(names[level], unmatched))).fileName();
                grade.message =
                    (near.isEmpty() ? Text::tr("there is no %1.bot").arg(levels[level].name)
                                    : Text::tr("there is no %1.bot; is %2 meant?").arg(levels[level].name, near));
            }
            marks.grades.append(grade);
            candidates.append(files);
        }
        for (const QString& name : std::as_const(unmatched))
            handed.strays += handed.programs.values(name);
        handed.strays.sort();
        for (const QString& stray : std::as_const(handed.strays))
            marks.notes.append(
                Text::tr("%1 belongs to no level, and was passed over").arg(root.relativeFilePath(stray)));
    }

    std::atomic<int> done = 0;
    const Grade* first = marks.grades.data();
    forEachInParallel(marks.grades.begin(), marks.grades.end(), [&](Grade& grade) {
        if (!grade.file.isEmpty() && !task.stopped())
            mark(grade, levels[grade.level], candidates.at(&grade - first), task);
        task.progress(static_cast<int>(qint64{++done} * 100 / candidates.size()));
    });
    return marks;
}

QByteArray Marks::toCsv() const
{
    QList<QStringList> rows{
        {"student", "level", "outcome", "commands", "blocks", "withinLimit", "par", "stars", "message"}};
    for (const Grade& grade : grades) {
        const Level& level = levels[grade.level];
        const auto ifRun = [&](const QString& text) { return grade.run ? text : QString(); };
        rows.append({grade.student, level.name, grade.outcome(),
                     ifRun(QString::number(grade.run ? grade.run->commands : 0)), ifRun(QString::number(grade.blocks)),
                     ifRun(grade.blocks <= level.maxBlocks.value_or(grade.blocks) ? "true" : "false"),
                     grade.par ? QString::number(*grade.par) : QString(), QString::number(grade.stars), grade.message});
    }
    return writeCsv(rows);
}

} // namespace mw
