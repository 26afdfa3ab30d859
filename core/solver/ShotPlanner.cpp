#include "core/solver/ShotPlanner.h"

namespace mw {

namespace {

using Passing = ShotTables::Passage;

int usableShots(const Terrain& terrain)
{
    return std::min(terrain.world.bot().ammo, terrain.grid.count(Tile::Breakable));
}

std::vector<int> indexesOf(const Grid& grid, Tile tile)
{
    std::vector<int> indexes;
    for (const QPoint cell : grid.positions(tile))
        indexes.push_back(grid.indexOf(cell));
    return indexes;
}

std::vector<int> byRisingScore(std::vector<std::pair<float, int>> scored)
{
    std::ranges::sort(scored);
    std::vector<int> walls(scored.size());
    std::ranges::transform(scored, walls.begin(), &std::pair<float, int>::second);
    return walls;
}

} // namespace

bool ShotPlanner::suits(const Terrain& terrain)
{
    constexpr int mostShots = 100;
    constexpr qint64 mostTableCells = 1 << 20;
    if (!terrain.isCoveredBy(secondRules) || !terrain.canRunOutOfAmmo() || terrain.target)
        return false;
    const int shots = usableShots(terrain);
    return shots < terrain.grid.count(Tile::Breakable) && shots <= mostShots &&
           qint64{terrain.grid.cellCount()} * (shots + 1) <= mostTableCells;
}

ShotPlanner::ShotPlanner(const Terrain& terrain, BestRoute& best, Search search, const Task& task)
    : m_terrain(terrain), m_best(best), m_search(std::move(search)), m_task(task), m_tables(terrain),
      m_walls(indexesOf(terrain.grid, Tile::Breakable))
{
    for (const int gem : indexesOf(terrain.grid, Tile::Gem))
        m_needed.push_back({gem});
    if (!terrain.world.bot().lastGemWins)
        m_needed.push_back(indexesOf(terrain.grid, Tile::Goal));
}

bool ShotPlanner::run(qint64 choices)
{
    m_choicesLeft = choices;
    m_isCutShort = false;
    extend(usableShots(m_terrain));
    // Without a route, no choice was passed over for its length. Only a filled pit could lead where the tables do not.
    const bool hasTriedAll = !m_best.hasRoute() && m_best.bound() == unreachable && !m_terrain.tiles.hasAny(crateTiles);
    return !m_isCutShort && (m_terrain.isUnderstood() || hasTriedAll);
}

bool ShotPlanner::isOver()
{
    m_isCutShort = m_isCutShort || m_choicesLeft < 0 || m_best.meetsDemand() || m_task.stopped();
    return m_isCutShort;
}

bool ShotPlanner::mayImprove(const SmallTour::Distances& legs, int moreShots)
{
    return m_tour.length(legs, m_tables.stops()) + static_cast<float>(std::ssize(m_chosen) + moreShots) <
           static_cast<float>(m_best.bound());
}

void ShotPlanner::extend(int shotsLeft)
{
    m_choicesLeft -= m_best.hasRoute() ? 1 : 0;
    m_tables.measure(shotsLeft);
    if (!mayImprove(m_tables.legs(shotsLeft), 0))
        return;
    if (const auto around = wallsAroundLostStop(shotsLeft))
        return tryEach(byShotsToAllStops(*around, shotsLeft), shotsLeft);
    if (mayImprove(m_tables.legs(0), 0))
        searchChoice();
    if (shotsLeft > 0 && mayImprove(m_tables.legs(shotsLeft), 1))
        tryEach(shortcuts(shotsLeft), shotsLeft);
}

/// Every better choice has one of the walls. Once a wall has been tried it is closed, so no choice comes up twice.
void ShotPlanner::tryEach(const Walls& walls, int shotsLeft)
{
    // The last shot needs no new tables.
    const SmallTour::Distances legs = m_tables.legs(0);
    constexpr std::size_t triesBetweenBounds = 8;
    for (std::size_t tried = 0; tried < walls.size() && !isOver(); ++tried) {
        const int wall = walls[tried];
        if (shotsLeft > 1 && tried % triesBetweenBounds == triesBetweenBounds - 1) {
            m_tables.measure(shotsLeft);
            if (!mayImprove(m_tables.legs(shotsLeft), 1))
                break;
        }
        m_chosen.push_back(wall);
        m_tables.setPassage(wall, Passing::Open);
        if (shotsLeft > 1)
            extend(shotsLeft - 1);
        else if (mayImprove(legsThrough(wall, legs, 1), 0))
            searchChoice();
        m_tables.setPassage(wall, Passing::Closed);
        m_chosen.pop_back();
    }
    for (const int wall : walls)
        m_tables.setPassage(wall, Passing::Shootable);
}

void ShotPlanner::searchChoice()
{
    CellEdits hardening;
    for (const int wall : m_walls) {
        if (m_tables.passage(wall) != Passing::Open)
            hardening.append({m_terrain.grid.positionOf(wall), Tile::Breakable, Tile::Wall});
    }
    World world = m_terrain.world;
    world.change(hardening, world.bot());
    const Solution found = m_search(world, m_best.demand());
    m_best.consider(found);
    constexpr int choicesAsCostly = 5;
    m_choicesLeft -= m_best.hasRoute() ? choicesAsCostly : 0;
    m_isCutShort = m_isCutShort || !found.isProved();
}

/// The legs where each may go through the wall, as the first of up to that many.
SmallTour::Distances ShotPlanner::legsThrough(int wall, SmallTour::Distances legs, int shots) const
{
    const int stops = m_tables.stops();
    SmallTour::Row first{};
    SmallTour::Row onward{};
    for (int stop = 0; stop < stops; ++stop) {
        first[stop] = m_tables.distance(stop, wall, 1);
        onward[stop] = m_tables.distance(stop, wall, shots);
    }
    for (int from = 0; from < stops; ++from) {
        for (int to = 0; to < SmallTour::mostStops; ++to)
            legs[from][to] = std::min(legs[from][to], std::min(first[from] + onward[to], onward[from] + first[to]));
    }
    return legs;
}

/// The walls that could be shot next to all that can be walked to from those cells.
ShotPlanner::Walls ShotPlanner::wallsAround(const std::vector<int>& cells, std::vector<bool>& flooded) const
{
    Walls walls;
    std::vector<int> open = cells;
    for (const int cell : cells)
        flooded[cell] = true;
    while (!open.empty()) {
        const int cell = open.back();
        open.pop_back();
        for (const int next : m_tables.neighbours(cell)) {
            if (next < 0 || flooded[next] || m_tables.passage(next) == Passing::Closed)
                continue;
            flooded[next] = true;
            (m_tables.passage(next) == Passing::Open ? open : walls).push_back(next);
        }
    }
    return walls;
}

/// Where the bot cannot yet walk to all that it needs: the shortest list of walls of which one must be shot, or an
/// empty list where the shots cannot suffice.
std::optional<ShotPlanner::Walls> ShotPlanner::wallsAroundLostStop(int shotsLeft) const
{
    const int cellCount = m_terrain.grid.cellCount();
    std::vector<bool> reached(cellCount);
    std::vector<Walls> rings{wallsAround({m_terrain.grid.indexOf(m_terrain.world.bot().position)}, reached)};
    for (const std::vector<int>& cells : m_needed) {
        if (std::ranges::any_of(cells, [&](int cell) { return reached[cell]; }))
            continue;
        std::vector<bool> flooded(cellCount);
        rings.push_back(wallsAround(cells, flooded));
    }
    if (rings.size() == 1)
        return std::nullopt;

    // Rings that share no wall take a shot each.
    std::ranges::stable_sort(rings, {}, &Walls::size);
    std::vector<bool> isCounted(cellCount);
    int shotsNeeded = 0;
    for (const Walls& ring : rings) {
        if (std::ranges::any_of(ring, [&](int wall) { return isCounted[wall]; }))
            continue;
        ++shotsNeeded;
        for (const int wall : ring)
            isCounted[wall] = true;
    }
    return shotsNeeded > shotsLeft ? Walls() : rings.front();
}

ShotPlanner::Walls ShotPlanner::byShotsToAllStops(const Walls& walls, int shotsLeft) const
{
    constexpr float stepsAsDearAsAShot = 1000;
    std::vector<std::pair<float, int>> scored;
    for (const int wall : walls) {
        float score = 0;
        for (int stop = 0; stop < m_tables.stops(); ++stop) {
            int shots = 0;
            while (shots < shotsLeft && m_tables.distance(stop, wall, shots) == SmallTour::endless)
                ++shots;
            score += static_cast<float>(shots) * stepsAsDearAsAShot + m_tables.distance(stop, wall, shots);
        }
        scored.emplace_back(score, wall);
    }
    return byRisingScore(scored);
}

/// The walls with which a shorter leg could begin, the most promising first.
ShotPlanner::Walls ShotPlanner::shortcuts(int shotsLeft)
{
    const SmallTour::Distances legs = m_tables.legs(0);
    // The tables leave out turning, aiming and keys. While those could make the difference, any wall may help.
    const bool anyMayHelp = mayImprove(legs, 1);
    std::vector<std::pair<float, int>> scored;
    for (const int wall : m_walls) {
        if (m_tables.passage(wall) != Passing::Shootable)
            continue;
        if (!anyMayHelp && legsThrough(wall, legs, shotsLeft) == legs)
            continue;
        const float tour = m_tour.length(legsThrough(wall, legs, 1), m_tables.stops());
        if (shotsLeft > 1 || tour + static_cast<float>(m_chosen.size() + 1) < static_cast<float>(m_best.bound()))
            scored.emplace_back(m_tables.distance(0, wall, 1) == SmallTour::endless ? SmallTour::endless : tour, wall);
    }
    return byRisingScore(scored);
}

} // namespace mw
