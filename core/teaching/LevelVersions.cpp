#include "core/teaching/LevelVersions.h"

#include "core/base/Files.h"
#include "core/formats/Json.h"
#include "core/teaching/StoredQueues.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace mw {

namespace {

using Version = LevelVersions::Version;

constexpr const char* versionsFormat = "mazewright-level-versions";
constexpr const char* versionsFile = "versions.json";

QString mazesIdOf(const Level& level)
{
    return contentId(Level(level.grid()));
}

QByteArray versionsToJson(const QList<Version>& versions)
{
    QByteArray bytes;
    JsonWriter writer(bytes, 0);
    writer.header(versionsFormat);
    writer.array("levels", versions.size(),
                 [&](int index, int) { bytes += JsonWriter::compact(versionToJson(versions[index])); });
    writer.close();
    return bytes;
}

/// A folder without the list still has the level of each win, in its replay.
QList<Version> versionsInReplays(const Progress& progress)
{
    QList<Version> versions;
    for (const QFileInfo& file :
         QDir(progress.path()).entryInfoList({"*.mwreplay"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (const auto replay = progress.bestReplay(file.completeBaseName())) {
            const Level& level = replay->level;
            versions.append(
                {file.completeBaseName(), level.name, level.title, mazesIdOf(level), {!level.name.isEmpty()}});
        }
    }
    return versions;
}

bool agree(const QString& one, const QString& other)
{
    return !one.isEmpty() && one.compare(other, Qt::CaseInsensitive) == 0;
}

/// Work is copied and never moved, so a match too many costs less than one too few.
bool isVersionOf(const Version& known, const Level& level, const LevelOrigin& origin,
                 const std::function<bool()>& hasSameMaze)
{
    const bool sameTitle = agree(known.title, level.title);
    if (agree(known.name, level.name)) {
        const bool sameHome = agree(known.origin.path, origin.path) || agree(known.origin.packTitle, origin.packTitle);
        const bool otherPack = !known.origin.packTitle.isEmpty() && !origin.packTitle.isEmpty() && !sameHome;
        return sameHome || (sameTitle && !otherPack) || hasSameMaze();
    }
    // A level in a pack keeps its name, but a file is often handed out again under another.
    if (known.origin.inPack || origin.inPack)
        return false;
    return sameTitle || (known.name.isEmpty() && known.title == level.title && hasSameMaze());
}

} // namespace

Version versionFromJson(const QJsonValue& value)
{
    JsonReader reader(JsonReader::objectOf(value));
    return {safeFileName(reader.takeText("id")),
            reader.takeText("name"),
            reader.takeText("title"),
            reader.takeText("maze"),
            {reader.take("inPack").toBool(), reader.takeText("pack"), reader.takeText("path")}};
}

QJsonObject versionToJson(const Version& version)
{
    return {{"id", version.id},
            {"name", version.name},
            {"title", version.title},
            {"maze", version.mazesId},
            {"inPack", version.origin.inPack},
            {"pack", version.origin.packTitle},
            {"path", version.origin.path}};
}

LevelVersions::LevelVersions(Progress progress) : m_progress(std::move(progress))
{
    if (!loadList())
        m_versions = versionsInReplays(m_progress);
}

bool LevelVersions::loadList()
{
    bool isListed = false;
    m_mayReplace = m_progress.load(versionsFile, [&](const QByteArray& bytes) {
        JsonReader reader(parseJsonObject(bytes));
        reader.takeHeader(versionsFormat);
        QList<Version> versions;
        for (const auto& entry : reader.takeRequiredArray("levels"))
            versions.append(versionFromJson(entry));
        m_versions = versions;
        isListed = true;
    });
    return isListed;
}

QStringList LevelVersions::newerWork(const QString& id, const Level& level, const LevelOrigin& origin) const
{
    QStringList ids;
    QString mazesId; // Hashing a large maze takes time, and is seldom needed.
    for (auto known = m_versions.rbegin(); known != m_versions.rend() && known->id != id; ++known) {
        const auto hasSameMaze = [&] {
            if (mazesId.isEmpty())
                mazesId = mazesIdOf(level);
            return known->mazesId == mazesId;
        };
        if (!ids.contains(known->id) && isVersionOf(*known, level, origin, hasSameMaze))
            ids.append(known->id);
    }
    // Release 0.1.0 kept no list, and a queue does not say which level it is for.
    if (std::ranges::find(m_versions, id, &Version::id) == m_versions.end()) {
        for (const QString& earlier : level.earlierIds) {
            const QString stem = m_progress.pathOf(safeFileName(earlier));
            if (earlier != id && !ids.contains(earlier) &&
                (QFile::exists(stem + ".bot") || QFile::exists(stem + ".json")))
                ids.append(safeFileName(earlier));
        }
    }
    return ids;
}

void LevelVersions::note(const QString& id, const Level& level, const LevelOrigin& origin)
{
    const auto isThis = [&](const Version& known) {
        return known.id == id && known.name == level.name && known.title == level.title && known.origin == origin;
    };
    if (std::ranges::any_of(m_versions, isThis) && newerWork(id, level, origin).isEmpty())
        return;
    add({versionOf(id, level, origin)});
}

Version LevelVersions::versionOf(const QString& id, const Level& level, const LevelOrigin& origin)
{
    return {id, level.name, level.title, mazesIdOf(level), origin};
}

void LevelVersions::add(const QList<Version>& versions)
{
    m_progress.locked([&] {
        loadList(); // Another window may have added to it.
        m_versions.removeIf([&](const Version& known) { return versions.contains(known); });
        m_versions += versions;
        if (m_mayReplace)
            writeFile(m_progress.pathOf(versionsFile), versionsToJson(m_versions));
    });
}

void copyEffort(const Progress& progress, const QStringList& versions, const QString& id)
{
    for (const QString& version : versions) {
        Effort earlier = progress.effort(version);
        earlier.stumbles.clear();
        if (earlier != Effort())
            progress.changeEffort(id, [&](Effort& effort) { effort.merge(earlier); });
    }
}

bool copyPrograms(const Progress& progress, const QStringList& versions, const QString& id)
{
    for (const QString& version : versions) {
        const QList<StoredQueue> present = storedQueues(progress, id);
        QList<StoredQueue> queues = storedQueues(progress, version);
        if (const auto win = progress.best(version); win && queues.isEmpty() && present.isEmpty())
            failureOf(
                [&] { queues.append({.lines = parseStoredLines(win->program.toUtf8()), .assisted = win->assisted}); });
        std::ranges::reverse(queues);
        for (const StoredQueue& queue : std::as_const(queues)) {
            StoredQueue copy{.lines = queue.lines, .assisted = queue.assisted};
            if (std::ranges::find(present, copy.lines, &StoredQueue::lines) == present.end())
                storeQueue(progress, id, copy);
        }
        if (!queues.isEmpty())
            return true;
    }
    return false;
}

} // namespace mw
