#pragma once

#include "core/level/Level.h"

#include <vector>

namespace mw {

/// For each set of commands, as a bit for each Command: at least how many more a program needs in a level.
struct CommandsLacking {
    std::vector<int> toWin;
    std::vector<int> toNearlyWin; ///< That is, to reach all but one of the gems and the goal.
};

CommandsLacking commandsLacking(const Level& level);

} // namespace mw
