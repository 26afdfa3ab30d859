#include "core/solver/Exploration.h"

#include "core/solver/RelaxedMaze.h"
#include "core/solver/StateSpace.h"

namespace mw {

namespace {

constexpr int visitsBetweenPolls = 1024;
using PassageVisitor = std::function<void(const Passage&)>;

bool exploreStates(const Terrain& terrain, const Task& task, const PassageVisitor& visit)
{
    constexpr int mostStates = 300'000;
    const QList<Command> allowed = membersOf(terrain.commands, commandNames);
    StateSpace space(terrain.world);
    std::vector<int> depths{0};
    for (int state = 0; state < space.count(); ++state) {
        if (state > mostStates || ((state + 1) % visitsBetweenPolls == 0 && task.stopped()))
            return false;
        if (space.bot(state).fate == Fate::Fell)
            continue;
        for (const Command command : allowed) {
            const int next = space.after(state, command);
            if (next == std::ssize(depths))
                depths.push_back(depths[state] + 1);
            if (const BotState to = space.bot(next); next != state && to.fate != Fate::Fell)
                visit({space.bot(state).position, to.position, to.facing, depths[state] + 1});
        }
    }
    return true;
}

bool exploreRelaxed(const Terrain& terrain, const Task& task, const PassageVisitor& visit)
{
    const RelaxedMaze maze(terrain);
    const Poses& poses = maze.poses();
    std::array<std::vector<bool>, allKeys + 1> seen;
    std::vector<std::pair<int, Keys>> frontier;
    std::vector<std::pair<int, Keys>> next;
    const auto enter = [&](int pose, Keys keys) {
        seen[keys].resize(poses.count());
        if (!seen[keys][pose])
            next.emplace_back(pose, keys);
        seen[keys][pose] = true;
    };
    enter(poses.of(terrain.world.bot()), terrain.world.bot().keys);
    for (int commands = 1, visits = 0; !next.empty(); ++commands) {
        frontier.swap(next);
        next.clear();
        for (const auto& [pose, keys] : frontier) {
            if (++visits % visitsBetweenPolls == 0 && task.stopped())
                return false;
            const QPoint from = poses.placed({}, pose).position;
            for (const RelaxedMaze::Move& move : maze.movesFrom(pose)) {
                if ((move.keysNeeded & ~keys) != 0)
                    continue;
                const Tile tile = terrain.grid.tile(move.to.position);
                enter(poses.of(move.to), isKey(tile) ? keys | (keyBit(tile) & terrain.usefulKeys) : keys);
                visit({from, move.to.position, move.to.facing, commands});
            }
        }
    }
    return true;
}

} // namespace

bool explore(const Terrain& terrain, const Task& task, const PassageVisitor& visit)
{
    return terrain.isCoveredBy(RelaxedMaze::understanding) ? exploreRelaxed(terrain, task, visit)
                                                           : exploreStates(terrain, task, visit);
}

} // namespace mw
