#pragma once

#include "core/base/Random.h"
#include "core/language/Program.h"
#include "core/level/Level.h"

namespace mw::test {

/// A level, and a program that a few slips have kept from winning it.
struct Exercise {
    Level level;
    Program program;
};

/// A new maze with a stored solution: a plain list, a list with counts, a wall follower or a search with chalk.
Level solvedMaze(Random& random);

/// Spoils the level's solution with that many slips of the kinds that learners make. It knows nothing of the search
/// that repairs them. Gives nothing where the program still wins, or is no longer valid.
std::optional<Exercise> withSlips(const Level& level, int slips, Random& random);

} // namespace mw::test
