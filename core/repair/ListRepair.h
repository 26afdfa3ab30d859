#pragma once

#include "core/base/Task.h"
#include "core/level/World.h"
#include "core/repair/LineChoices.h"
#include "core/repair/StatementEdit.h"

namespace mw {

/// The fewest insertions, deletions and changes that make a list of commands win from there, however many those are.
/// Nothing for a program that is no such list, or where the states are too many.
std::optional<Repair> repairList(const World& start, const Program& list, const LineChoices& choices, const Task& task);

} // namespace mw
