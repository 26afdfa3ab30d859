#include "core/solver/Walkways.h"

#include "core/rules/Tiles.h"

namespace mw {

bool hasOnlyWalls(EnumSet<Tile> tiles)
{
    using enum Tile;
    return (EnumSet<Tile>{Floor, Wall, Paper, Start, Checkpoint, Goal} | crossingTiles).hasAll(tiles);
}

QVarLengthArray<QPoint, mostSides> waysOut(const Grid& grid, QPoint cell)
{
    QVarLengthArray<QPoint, mostSides> ways;
    grid.shape().visit([&](const auto& cells) {
        for (const Direction side : cells.sides(cell)) {
            for (QPoint from = cell; !grid.thinWall(cells.wallSlot(from, side));) {
                from = cells.neighbour(from, side);
                if (isCrossing(grid.tile(from)))
                    continue;
                if (!isWallOrPaper(grid.tile(from)))
                    ways.append(from);
                break;
            }
        }
    });
    return ways;
}

std::vector<int> walkingDistances(const Grid& grid, QPoint from)
{
    std::vector<int> distances(grid.cellCount(), -1);
    distances[grid.indexOf(from)] = 0;
    std::vector<QPoint> frontier{from};
    std::vector<QPoint> next;
    for (int distance = 1; !frontier.empty(); ++distance) {
        for (const QPoint cell : frontier) {
            for (const QPoint beyond : waysOut(grid, cell)) {
                if (int& known = distances[grid.indexOf(beyond)]; known < 0) {
                    known = distance;
                    next.push_back(beyond);
                }
            }
        }
        frontier.swap(next);
        next.clear();
    }
    return distances;
}

QList<QPoint> shortestWalk(const Grid& grid)
{
    const std::optional<QPoint> start = grid.find(Tile::Start);
    if (!start)
        return {};
    const std::vector<int> distances = walkingDistances(grid, *start);
    const auto distanceTo = [&](QPoint cell) { return distances[grid.indexOf(cell)]; };
    QList<QPoint> goals = grid.positions(Tile::Goal);
    goals.removeIf([&](QPoint goal) { return distanceTo(goal) < 0; });
    if (goals.isEmpty())
        return {};

    QList<QPoint> walk{std::ranges::min(goals, {}, distanceTo)};
    while (walk.back() != *start)
        walk.append(std::ranges::min(waysOut(grid, walk.back()), {}, distanceTo));
    std::ranges::reverse(walk);
    return walk;
}

} // namespace mw
