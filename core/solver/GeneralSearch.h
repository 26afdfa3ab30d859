#pragma once

#include "core/rules/BotState.h"
#include "core/rules/Command.h"
#include "core/solver/Solver.h"

namespace mw {

/// Breadth first over whole states, by the rules alone. It is right for every tile, command and shape, and slow.
/// Where the proof is cut short, it gives any route that a quicker first pass has found.
Solution searchGenerally(const World& world, CommandSet commands, const Task& task = {},
                         std::optional<QPoint> target = {});

/// One command that leads from a state to another without a fall.
struct Passage {
    QPoint from;
    BotState to;
    int commands = 0; ///< The fewest that make it, from the world's state on.
};

/// Tells of every passage that a bot could make, the nearest first, as if no win ended its run. False where it gave up,
/// after 300,000 states or when the task was stopped.
bool exploreGenerally(const World& world, CommandSet commands, const Task& task,
                      const std::function<void(const Passage&)>& visit);

} // namespace mw
