#pragma once

#include "core/level/Level.h"

namespace mw {

/// Writes a `.tmx` map, and beside it the picture of its tiles.
void writeTiledMap(const Level& level, const QString& path);

} // namespace mw
