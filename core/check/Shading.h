#pragma once

#include "core/base/Task.h"
#include "core/level/Level.h"

namespace mw {

/// A byte for each cell, to draw over the maze: 0 for nothing, else a shade from 1 to 255.
using Shading = QList<std::uint8_t>;

/// How far the bot must walk to each cell, with the ammo that it has and the keys that it can fetch.
Shading shadeByDistance(const Level& level, const Task& task);
/// Marks each passage that leads only to a dead end with nothing in it.
Shading shadeDeadEnds(const Level& level, const Task& task);

} // namespace mw
