#include "core/formats/MazeKeys.h"

#include "core/base/Files.h"

namespace mw {
namespace {

// Declared with auto, or lupdate files the text below under the wrong class.
constexpr auto thinWallCharacters = std::string_view(".|_J");
// Other shapes give a cell's walls as a digit, with a bit for each WallSlot::Number.
constexpr auto wallDigits = std::string_view("01234567");
constexpr unsigned noSuchCell = 0x100;

void checkRowCount(const QJsonArray& rows, const Grid& grid)
{
    if (rows.size() != grid.height())
        throw Error(
            Text::tr("has %n row(s), but the maze has %1", nullptr, static_cast<int>(rows.size())).arg(grid.height()));
}

Error unknownCharacter(const QString& row, QPoint cell, std::string_view alphabet)
{
    return Error(Text::tr("unknown character %1 at %2; use one of %3")
                     .arg(quoted(row.mid(cell.x(), 1)), positionText(cell), QLatin1String(alphabet.data())));
}

/// Adds the rows' meaning to the cells: a character's index in the alphabet, shifted into place.
void readRows(const QJsonArray& rows, std::string_view alphabet, int shift, Grid& grid)
{
    std::array<std::uint16_t, 256> meaning{};
    meaning.fill(noSuchCell);
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        meaning[static_cast<unsigned char>(alphabet[i])] = static_cast<Cell>(i << shift);

    checkRowCount(rows, grid);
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
            throw unknownCharacter(text, {x, y}, alphabet);
        }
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
    checkRowCount(rows, grid);
    for (int y = 0; y < grid.height(); ++y) {
        const QString text = rows[y].toString();
        if (const int cells = grid.shape().cellsInRow(y, grid.width()); text.size() != cells)
            throw Error(Text::tr("row %1 must be text of %n character(s)", nullptr, cells).arg(y));
        for (int x = 0; x < text.size(); ++x) {
            const std::size_t index = alphabet.find(text[x].toLatin1());
            if (index == std::string_view::npos)
                throw unknownCharacter(text, {x, y}, alphabet);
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

} // namespace

void takeNewerKey(JsonReader& reader, int version, const std::function<void(JsonReader&)>& take)
{
    JsonReader trial = reader;
    if (version > 1)
        take(reader);
    else if (!failureOf([&] { take(trial); }))
        reader = trial;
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

void appendTileRow(QByteArray& out, const Grid& grid, int y)
{
    appendRow(out, grid, y, tileCharacters().data(), 0);
}

void checkOneStart(const Grid& grid)
{
    if (const QList<QPoint> starts = grid.positions(Tile::Start, 2); starts.size() > 1)
        throw Error(Text::tr("there is a start at %1 and another at %2; a maze has one")
                        .arg(positionText(starts[0]), positionText(starts[1])));
}

} // namespace mw
