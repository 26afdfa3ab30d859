#pragma once

#include "core/level/Level.h"

#include <vector>

namespace mw {

/// For each set of commands, as a bit for each Command: at least how many more a program needs to win the level.
/// With `spared`, it may leave out that many of the gems and the goal.
std::vector<int> commandsLacking(const Level& level, int spared = 0);

} // namespace mw
