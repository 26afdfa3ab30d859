#include "core/contest/ContestRules.h"

#include "core/formats/ReadMaze.h"

namespace mw {
namespace {

bool isOpen(const Grid& grid, QPoint cell, Direction side)
{
    return !grid.thinWall(cell, side) && grid.tile(cell + offset(side)) != Tile::Wall;
}

bool startsAtBottomLeft(const Level& level)
{
    return level.grid().tile(level.grid().rect().bottomLeft()) == Tile::Start && level.facing() == Direction::Up;
}

bool hasCentralGoal(const Grid& grid)
{
    const QRect centre = centreOf(grid.size());
    const QList<QPoint> goals = grid.positions(Tile::Goal, 5);
    return goals.size() == centre.width() * centre.height() &&
           std::ranges::all_of(goals, [&](QPoint cell) { return centre.contains(cell); });
}

/// `hand` is the turn towards the wall that it follows: 1 for the right, -1 for the left.
bool followerArrives(const Grid& grid, int hand)
{
    QPoint cell = grid.rect().bottomLeft();
    Direction facing = Direction::Up;
    for (int steps = 0; steps < 4 * grid.cellCount() && !centreOf(grid.size()).contains(cell); ++steps) {
        facing = turned(facing, hand);
        for (int turns = 0; turns < 4 && !isOpen(grid, cell, facing); ++turns)
            facing = turned(facing, -hand);
        cell += isOpen(grid, cell, facing) ? offset(facing) : QPoint();
    }
    return centreOf(grid.size()).contains(cell);
}

/// There is one route exactly where the openings that every route needs lead all the way to the goal.
bool hasOnlyOneRoute(Grid grid)
{
    const QRect centre = centreOf(grid.size());
    const QPoint start = grid.rect().bottomLeft();
    QPoint cell = start;
    for (QPoint before = start; !centre.contains(cell);) {
        const auto needed = std::ranges::find_if(directions, [&](Direction side) {
            if (!isOpen(grid, cell, side) || cell + offset(side) == before)
                return false;
            grid.setThinWall(cell, side, true);
            const bool cuts = !FloorParts(grid).joins({start, centre.topLeft()});
            grid.setThinWall(cell, side, false);
            return cuts;
        });
        if (needed == directions.end())
            return false;
        before = std::exchange(cell, cell + offset(*needed));
    }
    return true;
}

QList<ContestBreach> breachesOfCentre(const Grid& grid)
{
    const QRect centre = centreOf(grid.size());
    int entrances = 0;
    forEachCell(centre, [&](QPoint cell) {
        for (const Direction side : directions)
            entrances += !centre.contains(cell + offset(side)) && isOpen(grid, cell, side) ? 1 : 0;
    });
    QList<ContestBreach> breaches;
    if (!hasCentralGoal(grid))
        breaches.append({Text::tr("The goal must be the four cells in the centre."), centre.topLeft()});
    if (postTouchesWall(grid, centre.bottomRight()))
        breaches.append({Text::tr("The centre must have no wall inside it."), centre.topLeft()});
    if (entrances != 1)
        breaches.append({Text::tr("The centre has %n entrance(s), and must have exactly one.", nullptr, entrances),
                         centre.topLeft()});
    return breaches;
}

} // namespace

bool postTouchesWall(const Grid& grid, QPoint cell)
{
    const QPoint across = cell - QPoint(1, 1);
    return !isOpen(grid, cell, Direction::Up) || !isOpen(grid, cell, Direction::Left) ||
           !isOpen(grid, across, Direction::Down) || !isOpen(grid, across, Direction::Right);
}

QList<ContestBreach> findContestBreaches(const Level& level, const QList<QPoint>& gaps)
{
    const Grid& grid = level.grid();
    if (!grid.shape().isSquare())
        return {{lackOfSquares(grid, Text::tr("A contest")) + '.'}};
    if (grid.size() != contestSize)
        return {
            {Text::tr("A contest maze has 16×16 cells, and this one has %1×%2.").arg(grid.width()).arg(grid.height())}};

    QList<ContestBreach> breaches;
    const QPoint start = grid.rect().bottomLeft();
    if (!EnumSet<Tile>{Tile::Floor, Tile::Start, Tile::Goal}.hasAll(grid.tilesUsed()))
        breaches.append({Text::tr("A contest maze holds nothing but thin walls, its start and its goal.")});
    for (const QPoint gap : gaps)
        breaches.append({Text::tr("The border has a gap at %1.").arg(positionText(gap)), gap});
    if (!startsAtBottomLeft(level))
        breaches.append({Text::tr("The start must be the bottom left cell, facing up."), start});
    if (isOpen(grid, start, Direction::Right))
        breaches.append({Text::tr("The bottom left cell must have a wall on its right."), start});
    breaches += breachesOfCentre(grid);
    forEachCell(grid.rect().adjusted(1, 1, 0, 0), [&](QPoint cell) {
        if (cell != centreOf(grid.size()).bottomRight() && !postTouchesWall(grid, cell))
            breaches.append(
                {Text::tr("The post at the top left corner of %1 touches no wall.").arg(positionText(cell)), cell});
    });

    if (!FloorParts(grid).joins({start, centreOf(grid.size()).topLeft()}))
        return breaches << ContestBreach{Text::tr("No route leads from the start to the centre.")};
    if (hasOnlyOneRoute(grid))
        breaches.append({Text::tr("There must be more than one route to the centre.")});
    if (followerArrives(grid, -1))
        breaches.append({Text::tr("A bot that follows the left wall reaches the centre.")});
    if (followerArrives(grid, 1))
        breaches.append({Text::tr("A bot that follows the right wall reaches the centre.")});
    return breaches;
}

QString warningForMmsBots(const Level& level)
{
    if (startsAtBottomLeft(level) && hasCentralGoal(level.grid()))
        return {};
    return Text::tr("Warning: bots for mms assume that they start at the bottom left, facing up, and that the goal is "
                    "the centre. That is not so in this maze.");
}

} // namespace mw
