#pragma once

#include "core/level/Level.h"

namespace mw {

/// A way in or out, where a plain picture leaves the outline open.
struct Gap {
    QPoint end;  ///< The start or the goal that it is for.
    QPoint cell; ///< The same or, in a maze of blocks, the block of the border beside it.
    Direction side = Direction::Up;
};

/// One for each end that lies on the outline.
QList<Gap> gapsOf(const Maze& maze);

} // namespace mw
