#include "core/solver/GeneralSearch.h"

#include "core/base/Limits.h"
#include "core/solver/StateSpace.h"
#include "core/solver/Walkways.h"

#include <deque>
#include <set>

namespace mw {

namespace {

constexpr int statesBetweenPolls = 1024;

/// Goes on only from the states whose bot `isFollowed`. The status holds only if that was all of them.
Solution searchStates(const World& world, CommandSet commands, const Task& task, std::optional<QPoint> target,
                      const std::function<bool(const BotState&)>& isFollowed)
{
    struct Arrival {
        int parent;
        Command command;
    };
    const QList<Command> allowed = membersOf(commands, commandNames);
    StateSpace space(world);
    std::deque<Arrival> arrivals{{-1, Command::Forward}};
    for (int state = 0; state < space.count(); ++state) {
        const BotState bot = space.bot(state);
        if (hasArrived(bot, target)) {
            Solution solution{SearchStatus::Optimal};
            for (int at = state; at != 0; at = arrivals[at].parent)
                solution.commands.prepend(arrivals[at].command);
            return solution;
        }
        if ((state + 1) % statesBetweenPolls == 0 && (task.stopped() || space.bytes() > limits::searchBytes * 3 / 4))
            return {};
        if (bot.fate != Fate::Playing || !isFollowed(bot))
            continue;
        for (const Command command : allowed) {
            if (space.after(state, command) == std::ssize(arrivals))
                arrivals.push_back({state, command});
        }
    }
    return {SearchStatus::Unsolvable};
}

} // namespace

Solution searchGenerally(const World& world, CommandSet commands, const Task& task, std::optional<QPoint> target)
{
    const auto isAny = [](const BotState&) { return true; };
    if (hasOnlyWalls(world.grid().tilesUsed()))
        return searchStates(world, commands, task, target, isAny);

    // Each cell that can change multiplies the states. Telling them apart by the bot alone finds most routes quickly.
    std::set<std::tuple<int, Direction, int, int, Keys, bool>> met;
    const Solution quick = searchStates(world, commands, task, target, [&](const BotState& bot) {
        return met
            .emplace(world.grid().indexOf(bot.position), bot.facing, bot.ammo, bot.gemsLeft, bot.keys,
                     bot.barriersFlipped)
            .second;
    });
    const Solution proved = searchStates(world, commands, task, target, isAny);
    return proved.status == SearchStatus::Unknown && quick.hasRoute()
               ? Solution{SearchStatus::BestKnown, quick.commands}
               : proved;
}

} // namespace mw
