#pragma once

#include "core/rules/BotState.h"
#include "core/rules/Command.h"
#include "core/solver/Solver.h"

namespace mw {

/// Breadth first over whole states, by the rules alone. It is right for every tile, command and shape, and slow.
/// Where the proof is cut short, it gives any route that a quicker first pass has found.
Solution searchGenerally(const World& world, CommandSet commands, const Task& task = {},
                         std::optional<QPoint> target = {});

} // namespace mw
