#include "core/solver/Reach.h"

#include "core/solver/Exploration.h"

namespace mw {

Reach::Reach(const Terrain& terrain, const Task& task)
    : m_terrain(terrain), m_reached(terrain.grid.cellCount()), m_keys(terrain.world.bot().keys)
{
    if (terrain.isUnderstood())
        flood(task);
    else
        followPassages(task);
}

void Reach::followPassages(const Task& task)
{
    const Grid& grid = m_terrain.grid;
    const BotState& start = m_terrain.world.bot();
    m_exploredExits.resize(grid.cellCount());
    m_reached[grid.indexOf(start.position)] = true;
    m_gems = grid.tile(start.position) == Tile::Gem ? 1 : 0;
    const bool isComplete = explore(m_terrain, task, [&](const Passage& passage) {
        const Tile tile = grid.tile(passage.to);
        m_gems += tile == Tile::Gem && !has(passage.to) ? 1 : 0;
        m_goal |= tile == Tile::Goal;
        m_reached[grid.indexOf(passage.to)] = true;
        if (passage.to != passage.from)
            m_exploredExits[grid.indexOf(passage.from)] |= 1U << static_cast<int>(passage.way);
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
