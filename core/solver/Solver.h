#pragma once

#include "core/base/Task.h"
#include "core/level/World.h"

namespace mw {

enum class SearchStatus : std::uint8_t { Optimal, BestKnown, Unsolvable, Unknown };

inline constexpr Names<SearchStatus, 4> statusNames{{"optimal", "best-known", "unsolvable", "unknown"}};

struct Solution {
    SearchStatus status = SearchStatus::Unknown;
    QList<Command> commands;

    bool hasRoute() const { return status == SearchStatus::Optimal || status == SearchStatus::BestKnown; }
    bool isProved() const { return status == SearchStatus::Optimal || status == SearchStatus::Unsolvable; }
    std::optional<int> par() const
    {
        return hasRoute() ? std::optional(static_cast<int>(commands.size())) : std::nullopt;
    }
};

/// Whether a search is over: the bot has won or, given a target, stands there.
inline bool hasArrived(const BotState& bot, const std::optional<QPoint>& target)
{
    return target ? bot.position == *target && bot.fate != Fate::Fell : bot.fate == Fate::Won;
}

/// The fewest commands that win from here in one run or, given a target, that bring the bot to that cell.
/// Optimal and Unsolvable are proved, and the engine has confirmed any route.
Solution solve(const World& world, CommandSet commands, const Task& task = {}, std::optional<QPoint> target = {});

/// The same among the routes of at most that many commands, which is quicker. Unsolvable says that there is none.
Solution solveWithin(const World& world, CommandSet commands, int mostCommands, const Task& task = {});
/// Stops at the first route that wins, however long it is.
Solution findAnyRoute(const World& world, CommandSet commands, const Task& task = {});

/// A level's par is that of its first maze. A draft is Unsolvable. The stored solution counts as a known route.
Solution solve(const Level& level, const Task& task = {});

} // namespace mw
