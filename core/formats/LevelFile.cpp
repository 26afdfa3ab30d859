#include "core/formats/LevelFile.h"

#include "core/base/Files.h"
#include "core/formats/MazeKeys.h"

#include <QSet>

namespace mw {
namespace {

/// Such a key moves aside when its level is saved as version 2, or gets a value of ours under that key.
void appendUnknownKeys(JsonWriter& writer, const QJsonObject& unknownKeys, int version)
{
    static const QStringList newerKeys{
        "shape", "gapSides", "marks", "conditions", "oneRun",      "chapter",          "lesson",
        "task",  "starter",  "hints", "medal",      "studentAids", "nameFollowsTitle", "earlierIds"};
    for (auto entry = unknownKeys.begin(); entry != unknownKeys.end(); ++entry) {
        const bool clashes =
            newerKeys.contains(entry.key(), Qt::CaseInsensitive) && (version > 1 || writer.has(entry.key()));
        writer.value(clashes ? entry.key() + " (version 1)" : entry.key(), entry.value());
    }
}

template <class Enum, std::size_t Count>
void takeSet(JsonReader& reader, const QString& key, const Names<Enum, Count>& names, EnumSet<Enum>& set)
{
    const auto list = reader.takeArray(key);
    if (!list)
        return;
    EnumSet<Enum> listed;
    for (const auto& name : *list)
        listed.set(within(quoted(key), [&] { return JsonReader::nameOf(name, names); }));
    set = listed;
}

QString takeLesson(JsonReader& reader)
{
    QString lesson = reader.takeText("lesson");
    if (lesson.size() > limits::lessonLength)
        throw Error(Text::tr("the lesson is longer than the limit of %1 characters").arg(limits::lessonLength));
    return lesson;
}

QStringList takeHints(JsonReader& reader)
{
    QStringList hints = reader.takeTexts("hints");
    if (hints.size() > limits::hintsInLevel)
        throw Error(Text::tr("the level has more hints than the limit of %1").arg(limits::hintsInLevel));
    return hints;
}

void takeTeaching(JsonReader& reader, int version, Level& level)
{
    Teaching& teaching = level.teaching;
    const auto take = [&](const std::function<void(JsonReader&)>& one) { takeNewerKey(reader, version, one); };
    take([&](JsonReader& from) { teaching.chapter = from.takeText("chapter"); });
    take([&](JsonReader& from) { teaching.lesson = takeLesson(from); });
    take([&](JsonReader& from) { teaching.starter = from.takeText("starter"); });
    take([&](JsonReader& from) { teaching.hints = takeHints(from); });
    take([&](JsonReader& from) { teaching.medal = from.takeNumber("medal", 1); });
    take([&](JsonReader& from) { level.nameFollowsTitle = from.takeFlag("nameFollowsTitle"); });
    take([&](JsonReader& from) { level.earlierIds = from.takeTexts("earlierIds"); });
    take([&](JsonReader& from) {
        if (const QJsonValue task = from.take("task"); !task.isUndefined())
            teaching.task = within("'task'", [&] { return JsonReader::nameOf(task, taskKindNames); });
    });
    take([&](JsonReader& from) {
        const bool isStudentCopy = from.has("studentAids");
        Aids aids;
        takeSet(from, "studentAids", aidNames, aids);
        if (isStudentCopy)
            level.studentAids = aids;
    });
}

void appendTeaching(JsonWriter& writer, QByteArray& out, const Level& level)
{
    const Teaching& teaching = level.teaching;
    writer.text("chapter", teaching.chapter);
    writer.text("lesson", teaching.lesson);
    if (teaching.task != TaskKind::Write)
        writer.value("task", taskKindNames(teaching.task));
    writer.text("starter", teaching.starter);
    if (!teaching.hints.isEmpty())
        writer.array("hints", teaching.hints.size(),
                     [&](int index, int) { out += JsonWriter::compact(teaching.hints[index]); });
    if (teaching.medal)
        writer.value("medal", *teaching.medal);
    if (level.studentAids)
        writer.value("studentAids", QJsonArray::fromStringList(namesOf(*level.studentAids, aidNames)));
    if (level.nameFollowsTitle)
        writer.value("nameFollowsTitle", true);
    if (!level.earlierIds.isEmpty())
        writer.value("earlierIds", QJsonArray::fromStringList(level.earlierIds));
}

QJsonObject keepUnknown(const JsonReader& reader, QStringList& notes)
{
    for (const QString& key : reader.rest().keys())
        notes.append(Text::tr("The key %1 is not known. It is kept when saving.").arg(quoted(key)));
    return reader.rest();
}

} // namespace

int newestLevelVersion()
{
    return std::ranges::max(tileRows, {}, &TileRow::fileVersion).fileVersion;
}

int fileVersionOf(const Level& level)
{
    const bool hasNewerWords = level.commands.hasAny(chalkCommands) || level.conditions != classicConditions ||
                               !classicControls.hasAll(level.controls);
    int version = hasNewerWords || level.oneRun || level.isPrediction() ? 2 : 1;
    for (const Maze& maze : level.mazes) {
        if (maze.grid.chalk().count() > 0 || !maze.grid.shape().isSquare())
            version = std::max(version, 2);
        const EnumSet<Tile> used = maze.grid.tilesUsed();
        for (const TileRow& row : tileRows) {
            if (used.has(row.tile))
                version = std::max(version, row.fileVersion);
        }
    }
    return version;
}

Level readLevel(const QJsonObject& object, QStringList& notes)
{
    JsonReader reader(object);
    const int version = reader.takeHeader(levelFormat, newestLevelVersion());
    Level level;
    level.name = reader.takeText("name");
    level.title = reader.takeText("title");
    level.author = reader.takeText("author");
    level.hint = reader.takeText("hint");
    level.solution = reader.takeText("solution");
    const bool hasOwnCommands = reader.has("commands");
    takeSet(reader, "commands", commandNames, level.commands);
    takeSet(reader, "controls", controlNames, level.controls);
    takeNewerKey(reader, version,
                 [&](JsonReader& from) { takeSet(from, "conditions", conditionNames, level.conditions); });
    level.ammo = reader.takeNumber("ammo", 0);
    level.maxBlocks = reader.takeNumber("maxBlocks", 1);
    takeNewerKey(reader, version, [&](JsonReader& from) { level.oneRun = from.takeFlag("oneRun"); });
    takeTeaching(reader, version, level);
    level.mazes = {takeMaze(reader, version)};
    if (!hasOwnCommands)
        level.commands = usualCommands(level.grid().shape());

    const QJsonArray more = reader.takeArray("moreMazes").value_or(QJsonArray());
    if (more.size() >= limits::mazesInLevel)
        throw Error(Text::tr("the level has more mazes than the limit of %1").arg(limits::mazesInLevel));
    for (const auto& entry : more) {
        within(Text::tr("maze %1").arg(level.mazes.size() + 1), [&] {
            JsonReader mazeReader(JsonReader::objectOf(entry));
            level.mazes.append(takeMaze(mazeReader, version));
            level.mazes.back().unknownKeys = keepUnknown(mazeReader, notes);
        });
    }
    level.unknownKeys = keepUnknown(reader, notes);
    return level;
}

Pack readPack(const QJsonObject& object, QStringList& notes)
{
    JsonReader reader(object);
    reader.takeHeader(packFormat, newestLevelVersion());
    Pack pack{reader.takeText("title"), reader.takeText("author")};
    const QJsonArray levels = reader.takeRequiredArray("levels");
    if (levels.isEmpty() || levels.size() > limits::levelsInPack)
        throw Error(Text::tr("a pack holds from 1 to %1 levels, not %2").arg(limits::levelsInPack).arg(levels.size()));
    for (const auto& entry : levels) {
        pack.levels.append(within(Text::tr("level %1").arg(pack.levels.size() + 1),
                                  [&] { return readLevel(JsonReader::objectOf(entry), notes); }));
    }
    QSet<QString> names;
    for (Level& level : pack.levels) {
        if (level.name.isEmpty())
            level.name = pack.freeName(level.title);
        if (!isPlainName(level.name))
            throw Error(Text::tr("the level name %1 cannot be a file's name").arg(quoted(level.name)));
        if (names.contains(level.name.toCaseFolded()))
            throw Error(Text::tr("two levels have the name %1").arg(quoted(level.name)));
        names.insert(level.name.toCaseFolded());
    }
    pack.unknownKeys = keepUnknown(reader, notes);
    return pack;
}

void appendLevel(QByteArray& out, const Level& level, int depth)
{
    JsonWriter writer(out, depth);
    const int version = fileVersionOf(level);
    writer.header(levelFormat, version);
    writer.text("name", level.name);
    writer.text("title", level.title);
    writer.text("author", level.author);
    writer.text("hint", level.hint);
    if (level.facing() != Direction::Up)
        writer.value("facing", directionNames(level.facing()));
    if (level.commands != usualCommands(level.grid().shape()))
        writer.value("commands", QJsonArray::fromStringList(namesOf(level.commands, commandNames)));
    if (level.controls != classicControls)
        writer.value("controls", QJsonArray::fromStringList(namesOf(level.controls, controlNames)));
    if (level.conditions != classicConditions)
        writer.value("conditions", QJsonArray::fromStringList(namesOf(level.conditions, conditionNames)));
    if (level.ammo)
        writer.value("ammo", *level.ammo);
    if (level.maxBlocks)
        writer.value("maxBlocks", *level.maxBlocks);
    if (level.oneRun)
        writer.value("oneRun", true);
    appendTeaching(writer, out, level);
    writer.text("solution", level.solution);
    appendMaze(writer, out, level.mazes.front());
    if (level.mazes.size() > 1) {
        writer.array("moreMazes", level.mazes.size() - 1, [&](int index, int mazeDepth) {
            const Maze& maze = level.mazes[index + 1];
            JsonWriter mazeWriter(out, mazeDepth);
            mazeWriter.value("facing", directionNames(maze.facing));
            appendMaze(mazeWriter, out, maze);
            appendUnknownKeys(mazeWriter, maze.unknownKeys, version);
            mazeWriter.close();
        });
    }
    appendUnknownKeys(writer, level.unknownKeys, version);
    writer.close();
}

QByteArray writeLevel(const Level& level)
{
    QByteArray out;
    appendLevel(out, level, 0);
    return out;
}

QByteArray writePack(const Pack& pack)
{
    QByteArray out;
    JsonWriter writer(out, 0);
    int version = 1;
    for (const Level& level : pack.levels)
        version = std::max(version, fileVersionOf(level));
    writer.header(packFormat, version);
    writer.text("title", pack.title);
    writer.text("author", pack.author);
    writer.array("levels", pack.levels.size(),
                 [&](int index, int depth) { appendLevel(out, pack.levels[index], depth); });
    writer.all(pack.unknownKeys);
    writer.close();
    return out;
}

} // namespace mw
