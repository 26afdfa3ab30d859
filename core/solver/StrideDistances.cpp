#include "core/solver/StrideDistances.h"

namespace mw {

// Breadth first, backwards from the targets.
[[gnu::flatten]] std::vector<int> strideDistances(const Terrain& terrain, const Poses& poses,
                                                  const QList<QPoint>& targets, Keys keys, const Task& task)
{
    const int facings = poses.perCell();
    const Grid& grid = terrain.grid;
    const CommandSet commands = terrain.commands;
    std::vector<int> distances(poses.count(), unreachable);
    std::vector<std::pair<QPoint, Direction>> frontier;
    std::vector<std::pair<QPoint, Direction>> next;
    int distance = 0;
    const auto reach = [&](QPoint cell, Direction facing) {
        if (int& known = distances[poses.of(cell, facing)]; known == unreachable) {
            known = distance;
            next.emplace_back(cell, facing);
        }
    };
    const auto reachAll = [&](QPoint cell) {
        for (int facing = 0; facing < facings; ++facing)
            reach(cell, static_cast<Direction>(facing));
    };
    const auto comeFrom = [&](QPoint cell, Direction facing) {
        const int stride = terrain.stride(cell, opposite(facing), keys);
        const QPoint before = cell - offset(facing) * stride;
        const bool moves = commands.has(moveToward(facing));
        if (stride == 1 && moves)
            reachAll(before);
        else if (stride == 2 || (stride == 1 && commands.has(Command::Forward)))
            reach(before, facing);
        if (facings == 1)
            return;
        if (moves && rowOf(tileBeside(grid, cell, facing)).traits.has(Trait::StopsBot))
            reachAll(cell);
        if (commands.has(Command::TurnLeft))
            reach(cell, turned(facing, 1));
        if (commands.has(Command::TurnRight))
            reach(cell, turned(facing, -1));
    };

    for (const QPoint target : targets) {
        if (terrain.canStand(grid.tile(target), keys))
            reachAll(target);
    }
    for (int visits = 0; !next.empty();) {
        frontier.swap(next);
        next.clear();
        ++distance;
        for (const auto& [cell, facing] : frontier) {
            if ((++visits & 0xFFFF) == 0 && task.stopped())
                return std::vector<int>(poses.count(), 0); // Still a lower bound.
            if (facings == 4) {
                comeFrom(cell, facing);
            } else {
                for (const Direction way : directions)
                    comeFrom(cell, way);
            }
        }
    }
    return distances;
}

} // namespace mw
