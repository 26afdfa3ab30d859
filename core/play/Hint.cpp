#include "core/play/Hint.h"

#include "core/base/Error.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/solver/Solver.h"

namespace mw {

std::optional<Trail> trailOf(const Game& game, int steps)
{
    if (!game.whyDraft().isEmpty() || game.isWon() || game.level().isPrediction() ||
        findFault(game.queue(), game.level()))
        return std::nullopt;
    return traceProgram(game.world(), Machine(game.queue()), steps);
}

namespace {

/// A route is no answer to a program level, so this goes by the author's solution. Empty where there is none that wins.
QString programHint(const Game& game, const Task& task)
{
    const Level& level = game.level();
    const auto wins = [&](const Program& program) { return runProgram(level, program, task).outcome == Outcome::Won; };
    const bool queueWins = wins(game.queue());
    if (queueWins && game.blocks() <= level.maxBlocks)
        return Text::tr("The queue wins. Run it.");

    Program solution;
    failureOf([&] { solution = parseProgram(level.solution, level); });
    solution.removeIf([](const Line& line) { return line.kind == LineKind::Comment; });
    const QString tooLarge = queueWins ? Text::tr("The queue wins, but is over the block limit. ") : QString();
    if (!wins(solution) || countBlocks(solution) > level.maxBlocks)
        return !queueWins && level.playedMazes() > 1
                   ? Text::tr("The queue does not win every maze yet. Run it to see where it fails.")
                   : tooLarge.trimmed();

    int row = 0;
    for (const Line& line : std::as_const(solution)) {
        while (row < game.queue().size() && game.queue()[row].kind == LineKind::Comment)
            ++row;
        if (row == game.queue().size() || game.queue()[row].code() != line.code())
            return tooLarge + Text::tr("In one solution, line %1 is: %2").arg(QString::number(row + 1), line.code());
        ++row;
    }
    return tooLarge + Text::tr("One solution ends after line %1.").arg(row);
}

} // namespace

QString hintFor(Game game, QList<GameChange> history, const Task& task)
{
    if (QString hint = game.level().maxBlocks ? programHint(game, task) : QString(); !hint.isEmpty())
        return hint;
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
