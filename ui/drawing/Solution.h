#pragma once

#include "core/base/Task.h"
#include "core/level/Level.h"
#include "core/level/Waypoint.h"

namespace mw {

/// The way to win the level's first maze. Empty where none was found in the usual time.
Waypoints solutionToDraw(const Level& level, const Task& task);

} // namespace mw
