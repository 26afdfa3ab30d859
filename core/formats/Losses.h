#pragma once

#include "core/level/Level.h"

namespace mw {

/// What of the level is missing from `back`, which is how a file gives it back. Titles, author and hint do not count.
QStringList lossesOf(const Level& level, const Level& back);

/// The same for all but the cells of the first maze.
QStringList lossesBesideCells(const Level& level, const Level& back);

} // namespace mw
