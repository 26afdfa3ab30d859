#pragma once

#include "core/solver/Terrain.h"

namespace mw {

/// The shortest route in the RelaxedMaze, for a maze without gems, at five bytes for each pose. No real route is
/// shorter, so this one is the best if it works at all, which the caller must try.
Solution searchRelaxed(const Terrain& terrain, const Task& task);

} // namespace mw
