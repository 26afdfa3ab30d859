#include "core/solver/Reach.h"

#include "core/solver/GeneralSearch.h"

namespace mw {

Reach::Reach(const Terrain& terrain, const Task& task)
    : m_terrain(terrain), m_reached(terrain.grid.cellCount()), m_keys(terrain.world.bot().keys)
{
    if (terrain.isUnderstood())
        flood(task);
    else
        explore(task);
}

void Reach::explore(const Task& task)
{
    const Grid& grid = m_terrain.grid;
    const BotState& start = m_terrain.world.bot();
    m_exploredExits.resize(grid.cellCount());
    m_reached[grid.indexOf(start.position)] = true;
    const bool isComplete = exploreGenerally(m_terrain.world, m_terrain.commands, task, [&](const Passage& passage) {
        const QPoint to = passage.to.position;
        m_reached[grid.indexOf(to)] = true;
        if (to != passage.from)
            m_exploredExits[grid.indexOf(passage.from)] |= 1U << static_cast<int>(directionOf(to - passage.from));
        m_gems = std::max(m_gems, start.gemsLeft - passage.to.gemsLeft);
        m_goal |= grid.tile(to) == Tile::Goal;
    });
    if (!isComplete) {
        m_reached.assign(m_reached.size(), true);
        m_gems = start.gemsLeft;
        m_goal = true;
    }
    m_cellCount =
        static_cast<int>(std::ranges::count_if(m_exploredExits, [](std::uint8_t exits) { return exits != 0; }));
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

int Reach::exits(QPoint cell) const
{
    if (!m_exploredExits.empty())
        return std::popcount(m_exploredExits[m_terrain.grid.indexOf(cell)]);
    int count = 0;
    for (const Direction way : directions)
        count += m_terrain.stride(cell, way, m_keys) != 0 ? 1 : 0;
    return count;
}

} // namespace mw
