#pragma once

#include "core/level/Level.h"

#include <vector>

namespace mw {

/// Which commands a level cannot be won without. A set of commands has a bit for each Command.
struct NeededCommands {
    /// While both gems are there, the rest of the run must use this command. The two may be one gem.
    struct ForGems {
        QPoint one;
        QPoint other;
        unsigned command = 0;
    };

    /// For each set of commands, at least how many more a program needs.
    std::vector<int> lackingToWin;
    /// The same, to reach all but one of the gems and the goal.
    std::vector<int> lackingToNearlyWin;
    std::vector<std::vector<ForGems>> byMaze;
};

NeededCommands neededCommandsOf(const Level& level);

} // namespace mw
