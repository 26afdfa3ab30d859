#pragma once

#include "core/solver/Solver.h"
#include "core/solver/Terrain.h"

/// Searches for a maze in which nothing can be shot or collected, so that the bot's place is all the state there is.
namespace mw {

inline constexpr Understanding plainSearchUnderstanding = firstRules;

/// For all four moves and no jumps: a byte for each cell.
Solution searchCells(const Terrain& terrain, const Task& task);

/// For any commands: a byte for each cell and facing.
Solution searchPoses(const Terrain& terrain, const Task& task);

} // namespace mw
