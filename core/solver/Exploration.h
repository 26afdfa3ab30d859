#pragma once

#include "core/solver/Terrain.h"

namespace mw {

/// One command that leads from a state to another without a fall.
struct Passage {
    QPoint from;
    QPoint to;
    Direction way = Direction::Up;
    int commands = 0; ///< The fewest that make it, from the world's state on.
};

/// Tells of every passage that a bot might make, the nearest first, as if no win ended its run. It goes by the
/// RelaxedMaze where that applies, and otherwise by the rules. False where it gave up.
bool explore(const Terrain& terrain, const Task& task, const std::function<void(const Passage&)>& visit);

} // namespace mw
