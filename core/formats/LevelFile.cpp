#include "core/formats/LevelFile.h"

#include "core/base/Files.h"
#include "core/formats/Json.h"

#include <QSet>

namespace mw {
namespace {

// Declared with auto, or lupdate files the text below under the wrong class.
constexpr auto thinWallCharacters = std::string_view(".|_J");
// Other shapes give a cell's walls as a digit, with a bit for each WallSlot::Number.
constexpr auto wallDigits = std::string_view("01234567");
constexpr unsigned noSuchCell = 0x100;

/// Adds the rows' meaning to the cells: a character's index in the alphabet, shifted into place.
void readRows(const QJsonArray& rows, std::string_view alphabet, int shift, Grid& grid)
{
    std::array<std::uint16_t, 256> meaning{};
    meaning.fill(noSuchCell);
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        meaning[static_cast<unsigned char>(alphabet[i])] = static_cast<Cell>(i << shift);

    if (rows.size() != grid.height())
        throw Error(
            Text::tr("has %n row(s), but the maze has %1", nullptr, static_cast<int>(rows.size())).arg(grid.height()));
    const int width = grid.width();
    for (int y = 0; y < grid.height(); ++y) {
        if (!rows[y].isString())
            throw Error(Text::tr("row %1 must be text in quotes").arg(y));
        const QString text = rows[y].toString();
        if (text.size() != width)
            throw Error(
                Text::tr("row %1 has %2 cells, but the first row of tiles has %3").arg(y).arg(text.size()).arg(width));
        const QByteArray characters = text.toLatin1();
        const auto* bytes = reinterpret_cast<const unsigned char*>(characters.constData());
        Cell* cells = grid.mutableRow(y);
        unsigned any = 0;
        for (int x = 0; x < width; ++x) {
            const unsigned value = meaning[bytes[x]];
            cells[x] |= value;
            any |= value;
        }
        if ((any & noSuchCell) != 0) {
            const auto x = static_cast<int>(
                std::find_if(bytes, bytes + width, [&](unsigned char byte) { return meaning[byte] == noSuchCell; }) -
                bytes);
            throw Error(Text::tr("unknown character %1 at %2; use one of %3")
                            .arg(quoted(text.mid(x, 1)), positionText({x, y}), QLatin1String(alphabet.data())));
        }
    }
}

/// Version 1 let any key through, so there the key may be somebody's own. It is then kept as an unknown one.
void takeNewerKey(JsonReader& reader, int version, const std::function<void(JsonReader&)>& take)
{
    JsonReader trial = reader;
    if (version > 1)
        take(reader);
    else if (!failureOf([&] { take(trial); }))
        reader = trial;
}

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

Grid withMarks(Grid grid, const QJsonArray& marks)
{
    for (const auto& mark : marks) {
        const QJsonArray pair = mark.toArray();
        if (pair.size() != 2)
            throw Error(Text::tr("each mark must be a pair of numbers, such as [3, 0]"));
        const QPoint cell(JsonReader::numberOf(pair[0], 0), JsonReader::numberOf(pair[1], 0));
        if (!grid.hasCell(cell))
            throw Error(Text::tr("the mark at %1 lies outside the maze").arg(positionText(cell)));
        grid.setMarked(cell, true);
    }
    return grid;
}

QList<CellSide> readGapSides(const QJsonArray& gaps)
{
    QList<CellSide> sides;
    for (const auto& gap : gaps) {
        const QJsonArray parts = gap.toArray();
        if (parts.size() != 3)
            throw Error(Text::tr("each gap must be a cell and a side, such as [0, 0, \"left\"]"));
        sides.append({{JsonReader::numberOf(parts[0], 0), JsonReader::numberOf(parts[1], 0)},
                      JsonReader::nameOf(parts[2], directionNames)});
    }
    return sides;
}

/// A character for each cell of a maze that is not of squares. `take(cell, index)` gets its index in the alphabet.
void readShapedRows(const QJsonArray& rows, std::string_view alphabet, const Grid& grid,
                    const std::function<void(QPoint, int)>& take)
{
    if (rows.size() != grid.height())
        throw Error(
            Text::tr("has %n row(s), but the maze has %1", nullptr, static_cast<int>(rows.size())).arg(grid.height()));
    for (int y = 0; y < grid.height(); ++y) {
        const QString text = rows[y].toString();
        if (const int cells = grid.shape().cellsInRow(y, grid.width()); text.size() != cells)
            throw Error(Text::tr("row %1 must be text of %n character(s)", nullptr, cells).arg(y));
        for (int x = 0; x < text.size(); ++x) {
            const std::size_t index = alphabet.find(text[x].toLatin1());
            if (index == std::string_view::npos)
                throw Error(Text::tr("unknown character %1 at %2; use one of %3")
                                .arg(quoted(text.mid(x, 1)), positionText({x, y}), QLatin1String(alphabet.data())));
            take({x, y}, static_cast<int>(index));
        }
    }
}

Grid readShapedTiles(ShapeKind shape, const QJsonArray& tiles, QSize size)
{
    checkGridSize(shape, size);
    Grid grid(shape, size);
    readShapedRows(tiles, tileCharacters(), grid, [&](QPoint cell, int index) {
        if (!tilesOfAnyShape.has(allTiles[index]))
            requireSquares(grid, Text::tr("the %1 at %2").arg(tileName(allTiles[index]), positionText(cell)));
        grid.setTile(cell, allTiles[index]);
    });
    return grid;
}

/// A bit for a wall that the cell does not own, or that lies on the border, means nothing.
void readShapedWalls(const QJsonArray& walls, Grid& grid)
{
    readShapedRows(walls, wallDigits, grid, [&](QPoint cell, int bits) {
        for (const Direction side : grid.shape().sides(cell)) {
            const WallSlot slot = grid.shape().wallSlot(cell, side);
            if (slot.owner == cell && (bits >> slot.number & 1) != 0)
                grid.setThinWall(cell, side, true);
        }
    });
}

Maze takeMaze(JsonReader& reader, int version)
{
    ShapeKind shape = ShapeKind::Square;
    if (const QJsonValue name = version > 1 ? reader.take("shape") : QJsonValue(QJsonValue::Undefined);
        !name.isUndefined())
        shape = within("'shape'", [&] { return JsonReader::nameOf(name, shapeNames); });
    const bool isSquare = shape == ShapeKind::Square;
    const QJsonArray tiles = reader.takeRequiredArray("tiles");
    Maze maze;
    within("'tiles'", [&] {
        if (!tiles.isEmpty() && !tiles[0].isString())
            throw Error(Text::tr("row %1 must be text in quotes").arg(0));
        const qsizetype width = tiles.isEmpty() ? 0 : tiles[0].toString().size();
        checkGridSize(width, tiles.size());
        const QSize size(static_cast<int>(width), static_cast<int>(tiles.size()));
        maze.grid = isSquare ? Grid(size) : readShapedTiles(shape, tiles, size);
        if (isSquare)
            readRows(tiles, tileCharacters(), 0, maze.grid);
        checkOneStart(maze.grid);
    });
    if (const auto walls = reader.takeArray("walls"); walls && !walls->isEmpty())
        within("'walls'", [&] {
            isSquare ? readRows(*walls, thinWallCharacters, wallShift, maze.grid) : readShapedWalls(*walls, maze.grid);
        });
    if (const QJsonValue facing = reader.take("facing"); !facing.isUndefined())
        maze.facing = within("'facing'", [&] {
            return isSquare ? JsonReader::nameOf(facing, squareSideNames) : JsonReader::nameOf(facing, directionNames);
        });
    takeNewerKey(reader, version, [&](JsonReader& from) {
        if (const auto marks = from.takeArray("marks"))
            maze.grid = within("'marks'", [&] { return withMarks(maze.grid, *marks); });
    });
    takeNewerKey(reader, version, [&](JsonReader& from) {
        if (const auto gaps = from.takeArray("gapSides"))
            maze.gapSides = within("'gapSides'", [&] { return readGapSides(*gaps); });
    });
    return maze;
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

void appendRow(QByteArray& out, const Grid& grid, int y, const char* alphabet, int shift)
{
    const int width = grid.shape().cellsInRow(y, grid.width());
    out.resize(out.size() + width);
    char* text = out.end() - width;
    const Cell* cells = grid.row(y);
    // Most rows hold only the first two values, and those can be written many at a time.
    const auto values = static_cast<Cell>(tileBits << shift);
    const char first = alphabet[0];
    const char second = alphabet[1];
    Cell any = 0;
    for (int x = 0; x < width; ++x) {
        any |= cells[x];
        text[x] = (cells[x] & values) != 0 ? second : first;
    }
    for (int x = 0; x < width && (any & values) >> shift > 1; ++x)
        text[x] = alphabet[(cells[x] & values) >> shift];
}

void appendWallRow(QByteArray& out, const Grid& grid, int y)
{
    if (grid.shape().isSquare())
        return appendRow(out, grid, y, thinWallCharacters.data(), wallShift);
    for (int x = 0, cells = grid.shape().cellsInRow(y, grid.width()); x < cells; ++x)
        out += wallDigits[grid.row(y)[x] >> wallShift | (grid.thinWall({{x, y}, WallSlot::Third}) ? 4 : 0)];
}

void appendMaze(JsonWriter& writer, QByteArray& out, const Maze& maze)
{
    const Grid& grid = maze.grid;
    QJsonArray gaps;
    for (const auto& [cell, side] : maze.gapSides)
        gaps.append(QJsonArray{cell.x(), cell.y(), directionNames(side)});
    if (!gaps.isEmpty())
        writer.value("gapSides", gaps);
    if (!grid.shape().isSquare())
        writer.value("shape", shapeNames(grid.shape().kind()));
    const auto rows = [&](const char* key, void (*appendOne)(QByteArray&, const Grid&, int)) {
        checkFileSize(out.size() + grid.cellCount());
        if (const qsizetype needed = out.size() + qsizetype{grid.width() + 32} * grid.height() + 4096;
            needed > out.capacity())
            out.reserve(std::max(needed, out.size() * 3 / 2));
        writer.array(key, grid.height(), [&](int y, int) {
            out += '"';
            appendOne(out, grid, y);
            out += '"';
        });
    };
    rows("tiles", appendTileRow);
    if (grid.hasThinWalls())
        rows("walls", appendWallRow);
    if (const QList<QPoint> marks = grid.marks(); !marks.isEmpty())
        writer.array("marks", marks.size(), [&](int index, int) {
            out += '[' + QByteArray::number(marks[index].x()) + ", " + QByteArray::number(marks[index].y()) + ']';
        });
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

void checkOneStart(const Grid& grid)
{
    if (const QList<QPoint> starts = grid.positions(Tile::Start, 2); starts.size() > 1)
        throw Error(Text::tr("there is a start at %1 and another at %2; a maze has one")
                        .arg(positionText(starts[0]), positionText(starts[1])));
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

void appendTileRow(QByteArray& out, const Grid& grid, int y)
{
    appendRow(out, grid, y, tileCharacters().data(), 0);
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
