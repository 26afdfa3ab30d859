#include "core/teaching/WorkTransfer.h"

#include "core/base/Files.h"
#include "core/language/Macros.h"

#include <QFileInfo>
#include <QUuid>

namespace mw {

namespace {

constexpr const char* ownerFile = ".mazewright-owner";

QString ownerOf(const Progress& progress)
{
    QString owner;
    failureOf([&] { owner = QString::fromUtf8(readFile(progress.pathOf(ownerFile)).trimmed()); });
    return owner;
}

/// The folder's owner, who is this one if it had none.
QString claimFolder(const Progress& progress, const QString& owner)
{
    progress.locked([&] {
        if (ownerOf(progress).isEmpty())
            writeFile(progress.pathOf(ownerFile), owner.toUtf8());
    });
    return ownerOf(progress);
}

QList<LevelWork> gatherWork(const Progress& progress, const LevelSet& levelSet)
{
    // The place of the pack on this computer is nobody else's business.
    const LevelOrigin origin{levelSet.origin.inPack, levelSet.origin.packTitle};
    const QSet<QString> ids = progress.idsWorkedOn();
    QList<LevelWork> levels;
    for (const Level& level : levelSet.levels) {
        const QString id = contentId(level);
        if (ids.contains(id))
            levels.append({LevelVersions::versionOf(id, level, origin), progress.best(id), progress.bestReplay(id),
                           storedQueues(progress, id), progress.effort(id)});
    }
    return levels;
}

/// The first file of that name which is free or this owner's, with what it holds.
std::pair<QString, StudentWork> ownFile(const QString& folder, const QString& name, const QString& owner)
{
    for (int number = 1;; ++number) {
        const QString path =
            folder + '/' + (number == 1 ? name : QString("%1 (%2)").arg(name, QString::number(number))) + ".mwwork";
        StudentWork held;
        if (!QFileInfo::exists(path) || (!failureOf([&] { held = parseFile(path, readWork); }) && held.owner == owner))
            return {path, held};
    }
}

/// The file may have come from another computer, with work that this one has not seen.
void keepEarlierWork(LevelWork& work, const LevelWork& earlier)
{
    work.effort.merge(earlier.effort);
    if (earlier.win &&
        (!work.win || earlier.win->beats(*work.win, earlier.replay && earlier.replay->level.maxBlocks))) {
        work.win = earlier.win;
        work.replay = earlier.replay;
    }
    if (work.queues.isEmpty())
        work.queues = earlier.queues;
}

void addMacros(Program& library, const Program& macros)
{
    const QStringList known = definedNames(library);
    Program added = macros;
    removeDefinitions(added, known);
    library += added;
}

} // namespace

HandedWork handIn(const Progress& progress, const LevelSet& levelSet, const QString& folder, const QString& name)
{
    StudentWork work{.student = name, .levels = gatherWork(progress, levelSet), .macros = progress.macros()};
    const auto count = static_cast<int>(work.levels.size());
    if (count == 0)
        return {};
    work.owner = claimFolder(progress, QUuid::createUuid().toString());
    makeFolder(folder);
    const auto [path, held] = ownFile(folder, name, work.owner);
    for (const LevelWork& earlier : held.levels) {
        const auto same =
            std::ranges::find(work.levels, earlier.version.id, [](const LevelWork& level) { return level.version.id; });
        if (same != work.levels.end())
            keepEarlierWork(*same, earlier);
        else if (work.levels.size() < limits::levelsInWork)
            work.levels.append(earlier);
    }
    addMacros(work.macros, held.macros);
    writeFile(path, writeWork(work));
    return {path, count};
}

bool isOwnWork(const Progress& progress, const StudentWork& work)
{
    return ownerOf(progress) == work.owner || progress.idsWorkedOn().isEmpty();
}

void takeIn(const Progress& progress, const StudentWork& work)
{
    claimFolder(progress, work.owner);
    LevelVersions versions(progress);
    QList<LevelVersions::Version> added;
    for (const LevelWork& level : work.levels) {
        const QString& id = level.version.id;
        if (level.win)
            progress.offer(id, *level.win, level.replay);
        progress.changeEffort(id, [&](Effort& effort) { effort.merge(level.effort); });
        const QList<StoredQueue> present = storedQueues(progress, id);
        QList<StoredQueue> oldestFirst = level.queues;
        std::ranges::reverse(oldestFirst);
        for (StoredQueue& copy : oldestFirst) {
            if (std::ranges::find(present, copy.lines, &StoredQueue::lines) == present.end())
                storeQueue(progress, id, copy);
        }
        added.prepend(level.version); // The file lists the latest first.
    }
    versions.add(added);
    if (!work.macros.isEmpty())
        progress.changeMacros([&](Program& library) { addMacros(library, work.macros); });
}

} // namespace mw
