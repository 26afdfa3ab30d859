#pragma once

#include "core/language/Program.h"
#include "core/level/Level.h"
#include "core/solver/Solver.h"

namespace mw {

/// Where par is not proved, the best route that anybody knows stands in for it. These give `found` unless they know a
/// shorter one.

Solution withStoredSolution(const Level& level, const Solution& found);

/// A player's win counts only once its waste has been taken out, or every win would be as good as the best known.
Solution withPlayersWin(const Level& level, const Solution& found, const Program& win);

} // namespace mw
