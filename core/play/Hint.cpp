#include "core/play/Hint.h"

#include "core/base/Error.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/language/Renaming.h"
#include "core/language/Variables.h"
#include "core/repair/RepairSearch.h"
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

/// Empty where the level has none that wins within its limit.
Program goodSolutionOf(const Level& level, const Task& task)
{
    Program solution;
    failureOf([&] { solution = withoutComments(parseProgram(level.solution, level)); });
    const bool isGood =
        countBlocks(solution) <= level.maxBlocks && runProgram(level, solution, task).outcome == Outcome::Won;
    return isGood ? solution : Program();
}

/// A name that the learner chose is no mistake. One that is taken stays as the author had it.
Program withNamesOf(const Program& queue, Program solution)
{
    QStringList defs = definedNames(queue);
    for (int row = 0; row < solution.size() && !defs.isEmpty(); ++row) {
        if (solution[row].kind == LineKind::Def)
            failureOf([&, name = defs.takeFirst()] { solution = withDefRenamed(solution, row, name); });
    }
    const QList<Variables::Variable> own = Variables(queue).all();
    const QList<Variables::Variable> authors = Variables(solution).all();
    for (qsizetype index = 0; index < std::min(own.size(), authors.size()); ++index)
        failureOf([&] {
            solution = withVariableRenamed(solution, authors[index].row, authors[index].name, own[index].name);
        });
    return solution;
}

QString firstDifference(const Program& queue, const Program& solution)
{
    int row = 0;
    for (const Line& line : solution) {
        while (row < queue.size() && queue[row].kind == LineKind::Comment)
            ++row;
        if (row == queue.size() || queue[row].code() != line.code())
            return line.kind == LineKind::End
                       ? Text::tr("In one answer, what comes after line %1 is outside the block that line %1 is in. "
                                  "You can drag lines there.")
                             .arg(row)
                       : Text::tr("In one answer, line %1 is: %2").arg(QString::number(row + 1), line.code());
        ++row;
    }
    return Text::tr("One answer ends after line %1.").arg(row);
}

Advice adviceOf(const Repair& repair)
{
    if (repair.edits == 0)
        return {Text::tr("Your program wins. Run it!"), {}, false};
    return {{}, repair};
}

/// A route is no answer to a program level. Far from a win, the author's program teaches more than a search's.
Advice adviseOnProgram(const Game& game, const Task& repairing, const Task& solving)
{
    const Program solution = goodSolutionOf(game.level(), solving);
    const RepairBounds bounds{.mostEdits = solution.isEmpty() ? RepairBounds().mostEdits : 2, .avoidsNonsense = true};
    if (!game.queue().isEmpty() || solution.isEmpty()) {
        if (const auto repair = findRepair(game.level(), game.queue(), repairing, bounds))
            return adviceOf(*repair);
    }
    if (!solution.isEmpty())
        return {firstDifference(game.queue(), withNamesOf(game.queue(), solution))};
    if (runProgram(game.level(), game.queue(), solving).outcome == Outcome::Won)
        return {Text::tr("Your program wins, but it has too many blocks. Look for lines that come again and again."),
                {},
                false};
    return {Text::tr("No small change makes this program win. Click Step, and find the first thing that goes wrong."),
            {},
            false};
}

QString nextCommandOrWayBack(Game game, QList<GameChange> history, const Task& task)
{
    for (int undone = 0;; ++undone) {
        const auto trail = trailOf(game, longestTraceSteps);
        if (trail && trail->outcome == Outcome::Won)
            return undone == 0 ? Text::tr("Your program wins. Run it!")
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
                       : Text::tr("The bot cannot win from where your list ends. Delete some of its lines.");
        game.revert(history.takeLast());
    }
}

} // namespace

Advice adviceFor(const Game& game, const QList<GameChange>& history, const Task& repairing, const Task& solving)
{
    constexpr RepairBounds forRoutes{.mostEdits = 2, .mostWork = 20'000'000, .avoidsNonsense = true};
    if (game.level().maxBlocks)
        return adviseOnProgram(game, repairing, solving);
    // A player who writes plain lists may not have met a loop yet.
    Level level = game.level();
    if (!game.hasControls())
        level.controls = {};
    if (!game.queue().isEmpty()) {
        if (const auto repair = findRepair(level, game.queue(), repairing, forRoutes, game.world()))
            return adviceOf(*repair);
    }
    return {nextCommandOrWayBack(game, history, solving)};
}

} // namespace mw
