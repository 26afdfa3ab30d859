#include "core/teaching/ProgramExport.h"

#include "core/base/Files.h"
#include "core/teaching/StoredQueues.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

namespace mw {

namespace {

/// Two players may have one name, so each has a random mark, which also lies in every folder that they have exported.
constexpr const char* ownerFile = ".mazewright-owner";

QByteArray ownerOf(const QString& folder)
{
    QByteArray owner;
    failureOf([&] { owner = readFile(folder + '/' + ownerFile).trimmed(); });
    return owner;
}

QByteArray ownMark(const Progress& progress)
{
    progress.locked([&] {
        if (ownerOf(progress.path()).isEmpty())
            writeFile(progress.pathOf(ownerFile), QUuid::createUuid().toByteArray());
    });
    return ownerOf(progress.path());
}

QString claimFolder(const QString& parent, const QString& name, const QByteArray& mark)
{
    makeFolder(parent);
    for (int number = 1;; ++number) {
        QString folder = parent + '/' + (number == 1 ? name : QString("%1 (%2)").arg(name, QString::number(number)));
        if (ownerOf(folder) == mark)
            return folder;

        const bool isNew = QDir().mkdir(folder);
        if (!isNew && !QFileInfo::exists(folder))
            throw Error(Text::tr("the folder %1 cannot be made").arg(QDir::toNativeSeparators(folder)));
        const bool isUnused =
            QFileInfo(folder).isDir() && QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        if (isNew || isUnused) {
            writeFile(folder + '/' + ownerFile, mark);
            return folder;
        }
    }
}

} // namespace

ExportedPrograms exportPrograms(const Progress& progress, const QList<Level>& levels, const QString& parent,
                                const QString& name)
{
    ExportedPrograms exported;
    for (const Level& level : levels) {
        const QString id = contentId(level);
        const auto win = progress.best(id);
        const QString program = win ? win->program : printProgram(storedQueues(progress, id).value(0).lines);
        if (program.isEmpty())
            continue;
        if (exported.folder.isEmpty())
            exported.folder = claimFolder(parent, name, ownMark(progress));
        writeFile(exported.folder + '/' + safeFileName(level.name) + ".bot", program.toUtf8());
        ++exported.count;
    }
    return exported;
}

} // namespace mw
