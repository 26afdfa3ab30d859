#pragma once

#include "core/solver/Solver.h"

namespace mw {

/// Play after which no further runs can win.
struct WayToGetStuck {
    QList<QList<Command>> runs; ///< Each ends in a return to the checkpoint.
    QPoint end;                 ///< Where the last command leaves the bot.

    int commands() const;
};

struct StuckReport {
    std::optional<WayToGetStuck> way;
    /// False where time or memory ran out, so that there may be a shorter way, or one where none was found.
    bool isComplete = true;
};

/// The way with the fewest commands, in a world that `route` wins.
StuckReport findWayToGetStuck(const World& world, CommandSet commands, const QList<Command>& route, const Task& task);

} // namespace mw
