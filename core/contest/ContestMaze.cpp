#include "core/contest/ContestMaze.h"

#include "core/base/Random.h"
#include "core/contest/ContestRules.h"

namespace mw {
namespace {

/// Depth first, with a liking for straight runs, as contest mazes have. The centre is left shut.
Grid carveAroundCentre(Random& random)
{
    Grid grid(contestSize);
    const QRect centre = centreOf(contestSize);
    forEachCell(grid.rect(), [&](QPoint cell) {
        for (const Direction side : {Direction::Right, Direction::Down})
            grid.setThinWall(cell, side, !centre.contains(cell) || !centre.contains(cell + offset(side)));
    });

    const QPoint start = grid.rect().bottomLeft();
    grid.setThinWall(start, Direction::Up, false);
    QList<std::pair<QPoint, Direction>> way{{start + offset(Direction::Up), Direction::Up}};
    const auto isUnvisited = [&](QPoint cell) {
        return grid.contains(cell) && !centre.contains(cell) && std::ranges::all_of(directions, [&](Direction side) {
                   return grid.thinWall(cell, side) || !grid.contains(cell + offset(side));
               });
    };
    while (!way.isEmpty()) {
        const auto [cell, came] = way.back();
        QList<Direction> sides;
        for (const Direction side : directions) {
            if (isUnvisited(cell + offset(side)))
                sides.append(side);
        }
        if (sides.isEmpty()) {
            way.removeLast();
            continue;
        }
        const Direction side = sides.contains(came) && random.chance(35) ? came : random.pick(sides);
        grid.setThinWall(cell, side, false);
        way.append({cell + offset(side), side});
    }
    return grid;
}

/// Takes the wall away unless that would leave a post bare.
bool openWall(Grid& grid, QPoint cell, Direction side)
{
    const QPoint post = cell + QPoint(1, 1);
    grid.setThinWall(cell, side, false);
    const bool leavesPostBare = !postTouchesWall(grid, post) || !postTouchesWall(grid, cell + offset(side));
    grid.setThinWall(cell, side, leavesPostBare);
    return !leavesPostBare;
}

Level makeLegalMaze(Random& random)
{
    const QRect centre = centreOf(contestSize);
    for (;;) {
        Level level(carveAroundCentre(random));
        Grid& grid = level.grid();
        const QPoint start = grid.rect().bottomLeft();
        for (int loops = random.between(12, 24), entrances = 1; loops > 0 || entrances > 0;) {
            const int x = random.below(contestSize.width());
            const QPoint cell(x, random.below(contestSize.height()));
            const Direction side = random.chance(50) ? Direction::Right : Direction::Down;
            const bool isEntrance = centre.contains(cell) || centre.contains(cell + offset(side));
            if ((isEntrance ? entrances : loops) > 0 && cell != start && grid.contains(cell + offset(side)) &&
                grid.thinWall(cell, side) && openWall(grid, cell, side)) {
                entrances -= isEntrance ? 1 : 0;
                loops -= isEntrance ? 0 : 1;
            }
        }
        grid.setTile(start, Tile::Start);
        forEachCell(centre, [&](QPoint cell) { grid.setTile(cell, Tile::Goal); });
        if (findContestBreaches(level).isEmpty())
            return level;
    }
}

std::vector<int> distancesToCentre(const Grid& grid)
{
    std::vector<int> distances(grid.cellCount(), grid.cellCount());
    std::vector<QPoint> found;
    forEachCell(centreOf(grid.size()), [&](QPoint cell) {
        distances[grid.indexOf(cell)] = 0;
        found.push_back(cell);
    });
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Direction side : directions) {
            const QPoint beyond = found[next] + offset(side);
            if (grid.contains(beyond) && !grid.thinWall(found[next], side) &&
                distances[grid.indexOf(beyond)] == grid.cellCount()) {
                distances[grid.indexOf(beyond)] = distances[grid.indexOf(found[next])] + 1;
                found.push_back(beyond);
            }
        }
    }
    return distances;
}

} // namespace

int floodFillSteps(const Grid& maze, bool knowsEveryWall)
{
    Grid known = knowsEveryWall ? maze : Grid(maze.size());
    std::vector<int> distances = distancesToCentre(known);
    QPoint cell = maze.rect().bottomLeft();
    Direction facing = Direction::Up;
    int steps = 0;
    while (distances[maze.indexOf(cell)] > 0) {
        for (const Direction side : directions)
            known.setThinWall(cell, side, maze.thinWall(cell, side));
        const std::array ways{facing, turned(facing, 1), turned(facing, -1), opposite(facing)};
        const auto way = std::ranges::find_if(ways, [&](Direction side) {
            const QPoint next = cell + offset(side);
            return maze.contains(next) && !known.thinWall(cell, side) &&
                   distances[maze.indexOf(next)] < distances[maze.indexOf(cell)];
        });
        if (way == ways.end()) {
            distances = distancesToCentre(known);
            continue;
        }
        facing = *way;
        cell += offset(facing);
        ++steps;
    }
    return steps;
}

Level makeContestMaze(std::uint64_t seed, bool isTrap)
{
    constexpr int mazesCompared = 150;
    Random random(seed);
    Level worst;
    int mostWasted = -1;
    for (int tried = 0; tried < (isTrap ? mazesCompared : 1); ++tried) {
        const Level level = makeLegalMaze(random);
        if (const int wasted = floodFillSteps(level.grid()) - floodFillSteps(level.grid(), true); wasted > mostWasted) {
            worst = level;
            mostWasted = wasted;
        }
    }
    return worst;
}

} // namespace mw
