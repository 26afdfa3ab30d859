#include "core/solver/Survey.h"

namespace mw {

Reach::Reach(const Terrain& terrain, const Task& task, const std::function<void(int, int)>& visit)
    : m_terrain(terrain), m_reached(terrain.grid.cellCount()), m_keys(terrain.world.bot().keys)
{
    const Grid& grid = terrain.grid;
    std::vector<QPoint> frontier;
    std::vector<QPoint> next;
    std::vector<QPoint> atDoors;
    int distance = 0;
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
        if (visit)
            visit(index, distance);
    };

    enter(terrain.world.bot().position);
    for (int visits = 0; !next.empty();) {
        frontier.swap(next);
        next.clear();
        if (std::exchange(newKey, false)) {
            frontier.insert(frontier.end(), atDoors.begin(), atDoors.end());
            atDoors.clear();
        }
        ++distance;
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
    int count = 0;
    for (const Direction way : directions)
        count += m_terrain.stride(cell, way, m_keys) != 0 ? 1 : 0;
    return count;
}

Shading shadeByDistance(const Level& level, const Task& task)
{
    const World world(level);
    const Terrain terrain(world, level.commands);
    Shading shading(level.grid().cellCount());
    int farthest = 1;
    const Reach measuring(terrain, task, [&](int, int distance) { farthest = std::max(farthest, distance); });
    const Reach shadingPass(terrain, task, [&](int index, int distance) {
        shading[index] = static_cast<std::uint8_t>(1 + qint64{distance} * 254 / farthest);
    });
    return shading;
}

Shading shadeDeadEnds(const Level& level, const Task& task)
{
    const World world(level);
    const Terrain terrain(world, level.commands);
    const Grid& grid = terrain.grid;
    Shading shading(grid.cellCount());
    for (int index = 0; index < grid.cellCount() && ((index & 0xFFFF) != 0 || !task.stopped()); ++index) {
        for (QPoint cell = grid.positionOf(index);
             grid.tile(cell) == Tile::Floor && shading.at(grid.indexOf(cell)) == 0;) {
            int exits = 0;
            QPoint onward = cell;
            for (const Direction way : directions) {
                const QPoint beyond = cell + offset(way) * terrain.stride(cell, way, allKeys);
                if (beyond != cell && shading.at(grid.indexOf(beyond)) == 0) {
                    ++exits;
                    onward = beyond;
                }
            }
            if (exits != 1)
                break;
            shading[grid.indexOf(cell)] = 255;
            cell = onward;
        }
    }
    return shading;
}

} // namespace mw
