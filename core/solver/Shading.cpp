#include "core/solver/Shading.h"

#include "core/solver/Reach.h"

namespace mw {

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
