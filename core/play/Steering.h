#pragma once

#include "core/level/World.h"

namespace mw {

/// What an arrow key means in a maze of any shape: the turns toward the side that lies that way, and a step. Of two
/// such sides, it takes one that is open.
QList<Command> stepsToward(const World& world, Direction arrow);

} // namespace mw
