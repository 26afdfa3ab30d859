#pragma once

#include "core/level/Level.h"

namespace mw::test {

/// The fewest commands that win, by trying every state. It restates the manual's rules on rows of characters, and
/// shares no code with the engine or the solver.
std::optional<int> parByPlainRules(const Level& level);

} // namespace mw::test
