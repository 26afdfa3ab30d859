#pragma once

#include "core/language/Program.h"
#include "core/solver/Solver.h"

namespace mw {

struct SmallestProgram {
    SearchStatus status = SearchStatus::Unknown;
    std::optional<Program> program;
    int lowerBound = 1; ///< Every program of fewer blocks is ruled out.
};

/// The program of the fewest blocks that wins every maze of the level. The engine has confirmed it.
/// `task.progress` hears the size being searched, in place of a percentage.
/// Given a `limit`, it stops as soon as it has a program within that, or has ruled one out.
SmallestProgram findSmallestProgram(const Level& level, const Task& task = {}, std::optional<int> limit = {});

} // namespace mw
