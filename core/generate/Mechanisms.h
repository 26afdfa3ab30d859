#pragma once

#include "core/base/Random.h"
#include "core/generate/Generator.h"

namespace mw {

/// Puts one instance of the mechanic on random floor cells, whether or not that makes sense. False where it does not
/// fit there. It draws from `random` in an order that seeds depend on.
bool placeAtRandom(Mechanic mechanic, Grid& grid, Random& random);

/// Turns to floor all that makes the mechanic work, but not what it opens.
Grid without(Mechanic mechanic, Grid grid);

} // namespace mw
