#pragma once

#include "core/repair/LineChoices.h"
#include "core/repair/StatementEdit.h"

namespace mw {

/// Every edit of that oddness that keeps the program's blocks whole. `isReached` has an entry for the gap above each
/// row and for the end; edits that lie wholly where a run never comes are left out, since they could change nothing.
std::vector<StatementEdit> editsOf(const Program& program, const LineChoices& choices, Oddness oddness,
                                   const std::vector<bool>& isReached);

bool touchesReachedPlace(const StatementEdit& edit, const std::vector<bool>& isReached);

} // namespace mw
