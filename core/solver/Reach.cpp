#include "core/solver/Reach.h"

#include "core/solver/Exploration.h"
#include "core/solver/Walkways.h"

namespace mw {

Reach::Reach(const Terrain& terrain, const Task& task)
    : m_terrain(terrain), m_goesByStrides(terrain.isUnderstood()), m_reached(terrain.grid.cellCount()),
      m_keys(terrain.world.bot().keys)
{
    if (m_goesByStrides)
        flood(task);
    else if (hasOnlyWalls(terrain.tiles))
        followWalkways();
    else
        followPassages(task);
}

void Reach::followWalkways()
{
    const Grid& grid = m_terrain.grid;
    const std::vector<int> distances = walkingDistances(grid, m_terrain.world.bot().position);
    for (int index = 0; index < grid.cellCount(); ++index) {
        m_reached[index] = distances[index] >= 0;
        m_cellCount += distances[index] >= 0 ? 1 : 0;
        m_goal |= distances[index] >= 0 && tileOf(grid.cells()[index]) == Tile::Goal;
    }
}

void Reach::followPassages(const Task& task)
{
    const Grid& grid = m_terrain.grid;
    const BotState& start = m_terrain.world.bot();

    m_reached[grid.indexOf(start.position)] = true;
    m_gems = grid.tile(start.position) == Tile::Gem ? 1 : 0;

    const bool isComplete = explore(m_terrain, task, [&](const Passage& passage) {
        const Tile tile = grid.tile(passage.to);
        m_gems += tile == Tile::Gem && !has(passage.to) ? 1 : 0;
        m_goal |= tile == Tile::Goal;
        m_reached[grid.indexOf(passage.to)] = true;
        // The bot passes ice and portals without standing on them.
        if (isPortal(tile))
            m_reached[grid.indexOf(m_terrain.world.board().portals().twinOf(tile, passage.to))] = true;
        if (!m_terrain.tiles.has(Tile::Ice) || passage.to == passage.from)
            return;
        for (QPoint cell = passage.from + offset(passage.way); grid.tile(cell) == Tile::Ice;
             cell += offset(passage.way))
            m_reached[grid.indexOf(cell)] = true;
    });
    if (!isComplete) {
        m_reached.assign(m_reached.size(), true);
        m_gems = start.gemsLeft;
        m_goal = true;
    }
    m_cellCount = static_cast<int>(std::ranges::count(m_reached, true));
}

void Reach::flood(const Task& task)
{
    const Terrain& terrain = m_terrain;
    const Grid& grid = terrain.grid;
    std::vector<QPoint> frontier;
    std::vector<QPoint> next;
    std::vector<QPoint> atDoors;

    bool newKey = false;
    const auto enter = [&](QPoint cell) {
        const int index = grid.indexOf(cell);
        if (m_reached[index])
            return;
        m_reached[index] = true;
        ++m_cellCount;
        next.push_back(cell);
        const Tile tile = grid.tile(cell);
        m_gems += tile == Tile::Gem ? 1 : 0;
        m_goal |= tile == Tile::Goal;
        if (isKey(tile) && (m_keys & keyBit(tile)) == 0) {
            m_keys |= keyBit(tile);
            newKey = true;
        }
    };

    enter(terrain.world.bot().position);
    for (int visits = 0; !next.empty();) {
        frontier.swap(next);
        next.clear();
        if (newKey) {
            newKey = false;
            frontier.insert(frontier.end(), atDoors.begin(), atDoors.end());
            atDoors.clear();
        }

        for (const QPoint cell : frontier) {
            if ((++visits & 0xFFFF) == 0 && task.stopped())
                return;
            bool atDoor = false;
            for (const Direction way : directions) {
                if (const int stride = terrain.stride(cell, way, m_keys))
                    enter(cell + offset(way) * stride);
                else
                    atDoor |= terrain.usefulKeys != 0 && terrain.stride(cell, way, allKeys) != 0;
            }
            if (atDoor)
                atDoors.push_back(cell);
        }
    }
}

bool Reach::isJoined(QPoint cell, Direction way) const
{
    if (m_goesByStrides)
        return m_terrain.stride(cell, way, m_keys) != 0;
    const auto isReached = [&](QPoint from) {
        return tileBeside(m_terrain.grid, from, way) != Tile::Wall && has(from + offset(way));
    };
    return isReached(cell) ||
           (m_terrain.canJump && tileBeside(m_terrain.grid, cell, way) == Tile::Pit && isReached(cell + offset(way)));
}

int Reach::exits(QPoint cell) const
{
    int count = isPortal(m_terrain.grid.tile(cell)) ? 1 : 0;
    if (!m_terrain.isCoveredBy(secondRules))
        return count + static_cast<int>(std::ranges::count_if(waysOut(m_terrain.grid, cell),
                                                              [this](QPoint next) { return has(next); }));
    for (const Direction way : directions)
        count += isJoined(cell, way) ? 1 : 0;
    return count;
}

} // namespace mw
