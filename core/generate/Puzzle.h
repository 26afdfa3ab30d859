#pragma once

#include "core/base/Random.h"
#include "core/generate/Generator.h"

namespace mw {

/// Adds the mechanics, and the things that the difficulty calls for. True only where the solver proves that the level
/// can be won, that taking away any one kind changes par, and that the checkpoint lies on a best route. It goes by par
/// alone, never by which route the solver chose, so that a better solver keeps every seed's puzzle.
bool furnish(Level& level, Difficulty difficulty, Mechanics mechanics, Random& random, const Task& task);

/// Lets the level's bot do what the tiles of a generated maze call for: jump its pits, and shoot each breakable wall.
void allowWhatItNeeds(Properties& rules, const Grid& generated);

} // namespace mw
