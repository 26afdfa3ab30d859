#pragma once

#include "core/language/Trail.h"
#include "core/play/Game.h"

namespace mw {

constexpr int longestTraceSteps = 2'000'000;

/// Where the queue leads within that many steps; nothing where it cannot run.
std::optional<Trail> trailOf(const Game& game, int steps);
/// The next command from where the queue leads or, where no run from there wins, how far to undo. In a program
/// level, the first line in which the author's solution differs.
QString hintFor(Game game, QList<GameChange> history, const Task& task);

} // namespace mw
