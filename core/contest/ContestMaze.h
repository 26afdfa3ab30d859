#pragma once

#include "core/level/Level.h"

namespace mw {

/// A maze that keeps the rules of micromouse contests. The trap is the one among many such mazes in which a plain flood
/// fill wastes most steps. A seed gives the same maze in every release.
Level makeContestMaze(std::uint64_t seed, bool isTrap);

/// The steps that a bot takes to the centre if it always heads there as though no wall stood where it has seen none.
/// The centre must be within reach.
int floodFillSteps(const Grid& maze, bool knowsEveryWall = false);

} // namespace mw
