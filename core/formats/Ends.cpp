#include "core/formats/Ends.h"

#include "core/formats/LevelFile.h"

namespace mw {
namespace {

bool inReadingOrder(QPoint a, QPoint b)
{
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

/// The open cells of the border. Where blocks are drawn two characters wide, so are the gaps, and a pair counts once.
QList<QPoint> blockGaps(const Grid& grid)
{
    QList<QPoint> open;
    for (int y = 0; y < grid.height(); ++y) {
        const int stride = y == 0 || y == grid.height() - 1 ? 1 : std::max(1, grid.width() - 1);
        for (int x = 0; x < grid.width(); x += stride) {
            if (grid.tile({x, y}) != Tile::Wall)
                open.append({x, y});
        }
    }
    const auto isPair = [&](int first) { return open[first] + QPoint(1, 0) == open[first + 1] && open[first].x() > 0; };
    if (open.size() == 4 && isPair(0) && isPair(2))
        return {open[0], open[2]};
    return open;
}

std::optional<QPoint> lastFloor(const Grid& grid)
{
    for (int index = grid.cellCount() - 1; index >= 0; --index) {
        if (tileOf(grid.cells()[index]) == Tile::Floor)
            return grid.positionOf(index);
    }
    return std::nullopt;
}

void markStart(ReadMaze& maze, std::optional<QPoint> gap, QStringList& notes)
{
    const std::optional<QPoint> custom = maze.gaps ? QPoint(0, maze.grid.height() - 1) : maze.grid.find(Tile::Floor);
    const std::optional<QPoint> cell = gap ? gap : custom;
    if (!cell || maze.grid.tile(*cell) != Tile::Floor)
        return;
    maze.grid.setTile(*cell, Tile::Start);
    const QString note = gap         ? Text::tr("No start is marked, so it is the gap in the border at %1.")
                         : maze.gaps ? Text::tr("No start is marked, so it is the bottom left cell, %1.")
                                     : Text::tr("No start is marked, so it is the first floor cell, %1.");
    notes.append(note.arg(positionText(*cell)));
}

void markGoals(ReadMaze& maze, std::optional<QPoint> gap, QStringList& notes)
{
    Grid& grid = maze.grid;
    if (!gap && maze.gaps) {
        forEachCell(spanning({(grid.width() - 1) / 2, (grid.height() - 1) / 2}, {grid.width() / 2, grid.height() / 2}),
                    [&](QPoint cell) {
                        if (grid.tile(cell) == Tile::Floor)
                            grid.setTile(cell, Tile::Goal);
                    });
        notes.append(Text::tr("No goal is marked, so it is the centre, as in micromouse contests."));
    } else if (const auto cell = gap ? gap : lastFloor(grid)) {
        grid.setTile(*cell, Tile::Goal);
        const QString note = gap ? Text::tr("No goal is marked, so it is the gap in the border at %1.")
                                 : Text::tr("No goal is marked, so it is the last floor cell, %1.");
        notes.append(note.arg(positionText(*cell)));
    }
}

} // namespace

void LineMaze::setSide(QPoint cell, Direction side, bool wall)
{
    if (!grid.contains(cell + offset(side)) && !wall)
        gaps.append(cell);
    else if (wall)
        grid.setThinWall(cell, side, true);
}

Level markEnds(ReadMaze maze, const ImportOptions& options, QStringList& notes)
{
    checkOneStart(maze.grid);
    const EnumSet<Tile> used = maze.grid.tilesUsed();
    if (used == EnumSet<Tile>{Tile::Wall})
        throw Error(Text::tr("the file holds no maze: every cell is a wall"));
    const bool needsStart = !used.has(Tile::Start);
    const bool needsGoal = !used.hasAny({Tile::Goal, Tile::Gem});
    if (needsStart || needsGoal) {
        QList<QPoint> gaps = maze.gaps ? *maze.gaps : blockGaps(maze.grid);
        std::ranges::sort(gaps, inReadingOrder);
        if (gaps.size() != 2)
            gaps.clear();
        gaps.removeIf([&](QPoint cell) { return maze.grid.tile(cell) != Tile::Floor; });
        QStringList overridden;
        if (needsStart)
            markStart(maze, gaps.isEmpty() ? std::nullopt : std::optional(gaps.takeFirst()),
                      options.from ? overridden : notes);
        gaps.removeIf([&](QPoint cell) { return maze.grid.tile(cell) != Tile::Floor; });
        if (needsGoal)
            markGoals(maze, gaps.isEmpty() ? std::nullopt : std::optional(gaps.back()),
                      options.to ? overridden : notes);
    }
    return Level(std::move(maze.grid));
}

void overrideEnds(Grid& grid, const ImportOptions& options)
{
    if (options.from && options.from == options.to)
        throw Error(Text::tr("--from and --to name the same cell, %1").arg(positionText(*options.from)));
    if (options.from)
        grid.replace(Tile::Start, Tile::Floor);
    if (options.to)
        grid.replace(Tile::Goal, Tile::Floor);
    const auto place = [&](const char* option, QPoint cell, Tile tile) {
        if (!grid.contains(cell))
            throw Error(Text::tr("%1 %2 is outside the maze of %3×%4 cells")
                            .arg(option, positionText(cell))
                            .arg(grid.width())
                            .arg(grid.height()));
        const Tile there = grid.tile(cell);
        const bool spareGoal = there == Tile::Goal && grid.count(Tile::Goal) > 1;
        if (there != Tile::Floor && there != Tile::Checkpoint && !spareGoal)
            throw Error(
                Text::tr("%1 %2 needs floor, but that cell is: %3").arg(option, positionText(cell), tileName(there)));
        grid.setTile(cell, tile);
    };
    if (options.from)
        place("--from", *options.from, Tile::Start);
    if (options.to)
        place("--to", *options.to, Tile::Goal);
}

} // namespace mw
