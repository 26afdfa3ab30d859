#include "core/solver/RelaxedSearch.h"

#include "core/base/Limits.h"
#include "core/solver/RelaxedMaze.h"

namespace mw {

Solution searchRelaxed(const Terrain& terrain, const Task& task)
{
    if (RelaxedMaze::posesOf(terrain).count() * 5 > limits::searchBytes * 3 / 4)
        return {};
    const RelaxedMaze maze(terrain);
    const Poses& poses = maze.poses();
    const Keys keys = terrain.usefulKeys | terrain.world.bot().keys;
    const int start = poses.of(terrain.world.bot());
    std::vector<int> parents(poses.count(), -1);
    std::vector<Command> commands(poses.count());
    parents[start] = start;

    std::vector<int> frontier;
    std::vector<int> next{start};
    for (int visits = 0; !next.empty();) {
        frontier.swap(next);
        next.clear();
        for (const int pose : frontier) {
            if ((++visits & 0xFFFF) == 0 && task.stopped())
                return {};
            for (const RelaxedMaze::Move& move : maze.movesFrom(pose)) {
                const int to = poses.of(move.to);
                if (parents[to] >= 0 || (move.keysNeeded & ~keys) != 0)
                    continue;
                parents[to] = pose;
                commands[to] = move.command;
                next.push_back(to);
                if (terrain.target ? move.to.position != *terrain.target
                                   : terrain.grid.tile(move.to.position) != Tile::Goal)
                    continue;
                Solution solution{SearchStatus::Optimal};
                for (int back = to; back != start; back = parents[back])
                    solution.commands.append(commands[back]);
                std::ranges::reverse(solution.commands);
                return solution;
            }
        }
    }
    return {SearchStatus::Unsolvable};
}

} // namespace mw
