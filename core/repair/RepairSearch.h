#pragma once

#include "core/base/Task.h"
#include "core/level/World.h"
#include "core/repair/StatementEdit.h"

namespace mw {

/// How far a search for a repair goes, apart from its time limit.
struct RepairBounds {
    int mostEdits = 4;
    qint64 mostWork = std::numeric_limits<qint64>::max(); ///< In steps of programs. Some fifty million take a second.
    /// Passes over a repair that wins but would puzzle a learner, such as a loop inside the same loop.
    bool avoidsNonsense = false;
};

/// The fewest edits that make the program win within the level's limits; none where it does so already. Among equal
/// repairs it takes the one that keeps most of the program, and of the way that the bot already goes. The engine has
/// confirmed the win. The program must have no Fault.
/// `start` stands in for the start of a level with one maze.
std::optional<Repair> findRepair(const Level& level, const Program& program, const Task& task, RepairBounds bounds = {},
                                 const std::optional<World>& start = {});

} // namespace mw
