#include "core/edit/Reshape.h"

#include "core/base/Error.h"

#include <cstring>
#include <span>

namespace mw {
namespace {

Grid transposed(const Grid& grid)
{
    constexpr int band = 64; // Keeps the rows being written in the cache.
    const int width = grid.width();
    const int height = grid.height();
    Grid result(grid.size().transposed());
    Cell* cells = result.mutableCells();
    for (int top = 0; top < height; top += band) {
        for (int x = 0; x < width; ++x) {
            for (int y = top; y < std::min(top + band, height); ++y) {
                const Cell cell = grid.cells()[y * width + x];
                cells[x * height + y] = (cell & tileBits) | (cell & wallRight) << 1 | (cell & wallBelow) >> 1;
            }
        }
    }
    for (const QPoint mark : grid.marks())
        result.setMarked(mark.transposed(), true);
    return result;
}

Grid flipped(const Grid& grid, bool leftRight)
{
    const int width = grid.width();
    Grid result(grid.size());
    for (int y = 0; y < grid.height(); ++y) {
        Cell* cells = result.mutableRow(y);
        const int sourceY = leftRight ? y : grid.height() - 1 - y;
        const Cell* source = grid.row(sourceY);
        if (leftRight) {
            for (int x = 0; x < width; ++x)
                cells[width - 1 - x] = (source[x] & ~wallRight) | (x > 0 ? source[x - 1] & wallRight : 0);
        } else {
            for (int x = 0; x < width; ++x)
                cells[x] = (source[x] & ~wallBelow) | (sourceY > 0 ? source[x - width] & wallBelow : 0);
        }
    }
    for (const QPoint mark : grid.marks())
        result.setMarked(
            leftRight ? QPoint(width - 1 - mark.x(), mark.y()) : QPoint(mark.x(), grid.height() - 1 - mark.y()), true);
    return result;
}

QPoint cellAfter(QPoint cell, QSize size, Turn turn)
{
    const QPoint mirrored(size.width() - 1 - cell.x(), size.height() - 1 - cell.y());
    switch (turn) {
    case Turn::FlipLeftRight: return {mirrored.x(), cell.y()};
    case Turn::FlipTopBottom: return {cell.x(), mirrored.y()};
    case Turn::Clockwise: return {mirrored.y(), cell.x()};
    case Turn::Anticlockwise: break;
    }
    return {cell.y(), mirrored.x()};
}

void copyCells(const Grid& from, QRect area, Grid& to, QPoint corner)
{
    for (int y = 0; y < area.height(); ++y)
        std::memcpy(to.mutableRow(corner.y() + y) + corner.x(), from.row(area.top() + y) + area.left(), area.width());
    for (const QPoint mark : from.marksIn(area))
        to.setMarked(mark - area.topLeft() + corner, true);
}

/// The block between two rooms. It is worked out without a branch, so that many are done at once.
inline Cell passage(Cell from, Cell to, Cell wallBit)
{
    // This is zero where `isWallOrPaper` holds. GCC turns that into a test of bits, which it cannot vectorise.
    const auto openness = [](Cell cell) {
        const auto tile = static_cast<Cell>(cell & tileBits);
        return std::min<Cell>(tile ^ cellOf(Tile::Wall), tile ^ cellOf(Tile::Paper));
    };
    const Cell least = std::min(std::min(openness(from), openness(to)), static_cast<Cell>(~from & wallBit));
    return least == 0 ? cellOf(Tile::Wall) : cellOf(Tile::Floor);
}

void spreadAcross(const Cell* rooms, std::ptrdiff_t count, Cell* __restrict blocks)
{
    for (std::ptrdiff_t x = 0; x + 1 < count; ++x) {
        blocks[2 * x] = rooms[x] & tileBits;
        blocks[2 * x + 1] = passage(rooms[x], rooms[x + 1], wallRight);
    }
    blocks[2 * count - 2] = rooms[count - 1] & tileBits;
}

void spreadDown(const Cell* above, const Cell* below, std::ptrdiff_t count, Cell* __restrict blocks)
{
    for (std::ptrdiff_t x = 0; x < count; ++x) {
        blocks[2 * x] = passage(above[x], below[x], wallBelow);
        blocks[2 * x + 1] = cellOf(Tile::Wall);
    }
}

/// The blocks that touch no room inside the outline become paper too.
void clearOutskirts(Grid& blocks, const Grid& rooms)
{
    forEachCell(blocks.rect(), [&](QPoint block) {
        const QPoint last(block.x() / 2, block.y() / 2);
        const QPoint first = last - QPoint(1 - block.x() % 2, 1 - block.y() % 2);
        bool touchesRoom = false;
        forEachCell(QRect(first, last), [&](QPoint room) { touchesRoom = touchesRoom || rooms.isInside(room); });
        if (!touchesRoom)
            blocks.setTile(block, Tile::Paper);
    });
}

/// A thin wall on the border does nothing, and cannot be seen or erased.
void dropBorderWalls(Grid& grid)
{
    for (int y = 0; y < grid.height(); ++y)
        grid.mutableRow(y)[grid.width() - 1] &= ~wallRight;
    for (int x = 0; x < grid.width(); ++x)
        grid.mutableRow(grid.height() - 1)[x] &= ~wallBelow;
}

} // namespace

Grid transformed(const Grid& grid, Turn turn)
{
    requireSquares(grid, Text::tr("Flipping or rotating"));
    const bool rotates = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    Grid result = flipped(rotates ? transposed(grid) : grid, turn == Turn::FlipLeftRight || turn == Turn::Clockwise);
    if (std::ranges::none_of(tileRows, [&](const TileRow& row) {
            return transformed(row.tile, turn) != row.tile && result.find(row.tile);
        }))
        return result;
    std::array<Tile, tileCount> turnedTiles{};
    std::ranges::transform(allTiles, turnedTiles.begin(), [turn](Tile tile) { return transformed(tile, turn); });
    for (Cell& cell : std::span(result.mutableCells(), result.cellCount()))
        cell = withTile(cell, turnedTiles[cell & tileBits]);
    return result;
}

Tile transformed(Tile tile, Turn turn)
{
    if (isCrossing(tile) && (turn == Turn::Clockwise || turn == Turn::Anticlockwise))
        return tile == Tile::BridgeAcross ? Tile::BridgeDown : Tile::BridgeAcross;
    const std::optional<Direction> points = rowOf(tile).points;
    for (const Tile other : points ? familyOf(tile) : QList<Tile>()) {
        if (rowOf(other).points == transformed(*points, turn))
            return other;
    }
    return tile;
}

Direction transformed(Direction facing, Turn turn)
{
    if (turn == Turn::Clockwise || turn == Turn::Anticlockwise)
        return turned(facing, turn == Turn::Clockwise ? 1 : -1);
    return (offset(facing).x() != 0) == (turn == Turn::FlipLeftRight) ? opposite(facing) : facing;
}

Maze transformed(Maze maze, Turn turn)
{
    for (CellSide& gap : maze.gapSides)
        gap = {cellAfter(gap.cell, maze.grid.size(), turn), transformed(gap.side, turn)};
    maze.grid = transformed(maze.grid, turn);
    maze.facing = transformed(maze.facing, turn);
    return maze;
}

Grid reframed(const Grid& grid, QRect frame, Tile outside)
{
    requireSquares(grid, Text::tr("Changing the size"));
    if (frame == grid.rect())
        return grid;
    checkGridSize(frame.width(), frame.height());
    Grid result(frame.size(), cellOf(outside));
    const QRect kept = frame & grid.rect();
    copyCells(grid, kept, result, kept.topLeft() - frame.topLeft());
    dropBorderWalls(result);
    return result;
}

QRect anchoredFrame(QSize old, QSize size, QPoint anchor)
{
    return {QPoint((old.width() - size.width()) * anchor.x() / 2, (old.height() - size.height()) * anchor.y() / 2),
            size};
}

QRect trimmedFrame(const Grid& grid)
{
    const auto boundsWithout = [&](QRect frame, Cell margin) {
        QRect bounds;
        const auto isContent = [margin](Cell cell) { return cell != margin; };
        for (int y = frame.top(); y <= frame.bottom(); ++y) {
            const Cell* row = grid.row(y);
            const Cell* end = row + frame.right() + 1;
            const Cell* first = std::find_if(row + frame.left(), end, isContent);
            if (first == end)
                continue;
            const Cell* last =
                std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), isContent).base() - 1;
            // A thin wall needs the cell on its far side.
            const bool below = std::any_of(first, last + 1, [](Cell cell) { return (cell & wallBelow) != 0; });
            bounds |= QRect(static_cast<int>(first - row), y,
                            static_cast<int>(last - first) + ((*last & wallRight) != 0 ? 2 : 1), below ? 2 : 1);
        }
        return bounds.isEmpty() ? frame : bounds & frame;
    };
    const QRect drawn = boundsWithout(grid.rect(), cellOf(Tile::Floor));
    QRect frame = grown(boundsWithout(drawn, cellOf(Tile::Wall)), 1) & drawn;
    for (const QPoint mark : grid.marks())
        frame |= cellRect(mark);
    return frame;
}

Grid clipOf(const Grid& grid, QRect area)
{
    requireSquares(grid, Text::tr("Copying cells"));
    Grid clip(area.size() + QSize(2, 2));
    copyCells(grid, area, clip, {1, 1});
    for (int x = 0; x < area.width(); ++x)
        clip.setThinWall({x + 1, 1}, Direction::Up, grid.thinWall(area.topLeft() + QPoint(x, 0), Direction::Up));
    for (int y = 0; y < area.height(); ++y)
        clip.setThinWall({1, y + 1}, Direction::Left, grid.thinWall(area.topLeft() + QPoint(0, y), Direction::Left));
    return clip;
}

Grid contentOf(const Grid& clip)
{
    return reframed(clip, grown(clip.rect(), -1));
}

Grid linesToBlocks(const Grid& grid)
{
    const int width = grid.width();
    requireSquares(grid, Text::tr("The block style"));
    checkGridSize(2 * width + 1, 2 * grid.height() + 1);
    Grid result({2 * width + 1, 2 * grid.height() + 1}, cellOf(Tile::Wall));
    for (int y = 0; y < grid.height(); ++y) {
        spreadAcross(grid.row(y), width, result.mutableRow(2 * y + 1) + 1);
        if (y + 1 < grid.height())
            spreadDown(grid.row(y), grid.row(y + 1), width, result.mutableRow(2 * y + 2) + 1);
    }
    for (const QPoint mark : grid.marks())
        result.setMarked(mark * 2 + QPoint(1, 1), true);
    if (grid.find(Tile::Paper))
        clearOutskirts(result, grid);
    return result;
}

Grid blocksToLines(const Grid& grid)
{
    requireSquares(grid, Text::tr("The block style"));
    if (grid.width() < 3 || grid.height() < 3 || grid.width() % 2 == 0 || grid.height() % 2 == 0 || grid.hasThinWalls())
        throw Error(
            Text::tr("Only a maze of blocks with an odd width and height, and no thin walls, converts to thin walls."));
    Grid result({grid.width() / 2, grid.height() / 2});
    const auto parts = [](Cell room, Cell passage, Cell beyond) {
        return (tileOf(passage) == Tile::Wall) & !isWallOrPaper(tileOf(room)) & !isWallOrPaper(tileOf(beyond));
    };
    for (int y = 0; y < result.height(); ++y) {
        Cell* cells = result.mutableRow(y);
        const Cell* rooms = grid.row(2 * y + 1) + 1;
        const Cell* between = grid.row(2 * y + 2) + 1;
        const Cell* below = grid.row(std::min(2 * y + 3, grid.height() - 1)) + 1;
        for (int x = 0, width = result.width(); x < width; ++x) {
            const Cell room = rooms[2 * x];
            cells[x] = room | parts(room, between[2 * x], below[2 * x]) * wallBelow |
                       (x + 1 < width && parts(room, rooms[2 * x + 1], rooms[2 * x + 2])) * wallRight;
        }
    }
    dropBorderWalls(result);
    for (const QPoint mark : grid.marks()) {
        if (mark.x() % 2 == 0 || mark.y() % 2 == 0)
            throw Error(Text::tr("The chalk mark at %1 lies where a thin wall would be.").arg(positionText(mark)));
        result.setMarked({mark.x() / 2, mark.y() / 2}, true);
    }

    // What stands in a passage or a gap of the border moves into a free room beside it.
    forEachCell(grid.rect(), [&](QPoint cell) {
        const Tile tile = grid.tile(cell);
        if (isFloorOrWall(cellOf(tile)) || tile == Tile::Paper || (cell.x() % 2 == 1 && cell.y() % 2 == 1))
            return;
        for (const Direction side : directions) {
            const QPoint room = cell + offset(side);
            const QPoint target(room.x() / 2, room.y() / 2);
            if (room.x() % 2 == 1 && room.y() % 2 == 1 && result.tile(target) == Tile::Floor)
                return result.setTile(target, tile);
        }
        throw Error(Text::tr("The %1 at %2 stands where a thin wall would be, with no free cell beside it.")
                        .arg(tileName(tile), positionText(cell)));
    });
    return result;
}

} // namespace mw
