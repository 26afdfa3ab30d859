#pragma once

#include "core/language/Trail.h"
#include "core/play/Game.h"
#include "core/repair/StatementEdit.h"

namespace mw {

constexpr int longestTraceSteps = 2'000'000;

/// Where the queue leads within that many steps; nothing where it cannot run.
std::optional<Trail> trailOf(const Game& game, int steps);
/// What the program can say of its own accord to a player who is stuck: a repair, or else a sentence.
struct Advice {
    QString text;
    std::optional<Repair> repair;
    bool isHelp = true; ///< False where it gives nothing away.
};

/// The smallest repair of the queue. Where `repairing` finds none, it is the next command from where the queue leads,
/// or how far to undo; or, in a program level, the first line in which the author's solution differs.
Advice adviceFor(const Game& game, const QList<GameChange>& history, const Task& repairing, const Task& solving);

} // namespace mw
