#include "core/play/Hint.h"

#include "core/base/Error.h"
#include "core/language/Faults.h"
#include "core/solver/Solver.h"

namespace mw {

std::optional<Trail> trailOf(const Game& game, int steps)
{
    if (!game.whyDraft().isEmpty() || game.isWon() || findFault(game.queue(), game.level()))
        return std::nullopt;
    return traceProgram(game.world(), Machine(game.queue()), steps);
}

QString hintFor(Game game, QList<GameChange> history, const Task& task)
{
    for (int undone = 0;; ++undone) {
        const auto trail = trailOf(game, longestTraceSteps);
        if (trail && trail->outcome == Outcome::Won)
            return undone == 0 ? Text::tr("The queue wins. Run it.")
                               : Text::tr("No run from here wins. Undo %n step(s).", nullptr, undone);
        const Solution way = trail && trail->outcome == Outcome::Finished
                                 ? solve(trail->end, game.level().commands, task)
                                 : Solution{SearchStatus::Unsolvable};
        if (way.hasRoute())
            return undone == 0 ? Text::tr("Next: %1. The win is %n command(s) away.", nullptr, *way.par())
                                     .arg(commandNames(way.commands.front()))
                               : Text::tr("No run from here wins. Undo %n step(s).", nullptr, undone);
        if (way.status == SearchStatus::Unknown || task.stopped())
            return undone == 0 ? Text::tr("No way to win was found in time.")
                               : Text::tr("No run from here wins. Undo at least %n step(s).", nullptr, undone);
        if (history.isEmpty())
            return game.queue().isEmpty()
                       ? Text::tr("No single run wins this level.")
                       : Text::tr("No run from where the queue leads wins. Delete some of its lines.");
        game.revert(history.takeLast());
    }
}

} // namespace mw
