#include "core/smallest/Smallest.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/language/Run.h"
#include "core/smallest/Explorer.h"

#include <QThread>

#include <deque>
#include <future>

namespace mw {
namespace {

/// The route with each stretch that recurs at once put in a `repeat`.
Program folded(const QList<Command>& route)
{
    constexpr int longestStretch = 24;
    Program program;
    for (qsizetype at = 0; at < route.size();) {
        int length = 1;
        int count = 1;
        for (int stretch = 1; stretch <= longestStretch; ++stretch) {
            qsizetype end = at + stretch;
            while (end < route.size() && route[end] == route[end - stretch] && end - at < limits::repeatCount)
                ++end;
            const int times = static_cast<int>(end - at) / stretch;
            if (stretch * (times - 1) > std::max(length * (count - 1), 1))
                std::tie(length, count) = std::pair(stretch, times);
        }
        if (length == 1)
            program.append({.command = route[at], .count = count > 1 ? count : 0});
        else
            program += Program{{.kind = LineKind::Repeat, .count = count}} + folded(route.mid(at, length)) +
                       Program{{.kind = LineKind::End}};
        at += length * count;
    }
    return program;
}

/// The search tries no chalk, logic or variables. This is the size of the smallest program in which one of them could
/// make a difference in that level, and so the most that the search can prove.
int fewestBlocksBeyondSearch(const Level& level)
{
    const bool tests = level.controls.hasAny({Control::If, Control::While});
    if (level.controls.has(Control::Variables) && (tests || level.controls.has(Control::Repeat)))
        return 2; // A command, in a loop with a formula.
    const bool readsOwnMarks = level.commands.hasAny(chalkCommands) && level.conditions.hasAny(chalkConditions);
    if (tests && (readsOwnMarks || level.controls.has(Control::Logic)))
        return 3; // A command, a test, and an `and` or a `mark`.
    return std::numeric_limits<int>::max();
}

std::optional<Program> searchRound(std::deque<Explorer>& explorers, Explorer::Round& round)
{
    std::vector<std::future<std::optional<Program>>> searches;
    searches.reserve(explorers.size());
    for (Explorer& explorer : explorers)
        searches.push_back(std::async(std::launch::async, [&] { return explorer.search(round); }));
    std::optional<Program> found;
    for (auto& search : searches) {
        if (auto program = search.get(); program && !found)
            found = std::move(program);
    }
    return found;
}

} // namespace

SmallestProgram findSmallestProgram(const Level& level, const Task& task, std::optional<int> limit)
{
    SmallestProgram result;
    const auto consider = [&](const Program& program) {
        if ((!result.program || countBlocks(program) < countBlocks(*result.program)) && !findFault(program, level) &&
            runProgram(level, program, task).outcome == Outcome::Won)
            result.program = program;
    };
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        // A route is only a first bound, so its proof must not take the whole time.
        std::atomic<int> polls = 0;
        const Solution route = solve(level.withOnlyMaze(maze), {[&] { return ++polls > 2000 || task.stopped(); }});
        if (route.status == SearchStatus::Unsolvable)
            return {SearchStatus::Unsolvable};
        consider(programOf(route.commands));
        consider(folded(route.commands));
        if (route.status == SearchStatus::Optimal && level.controls.isEmpty())
            result.lowerBound = std::max(result.lowerBound, *route.par());
    }
    for (const QString& text :
         {level.solution, QString("forever { turnLeft; while not pathAhead { turnRight }; forward }")})
        failureOf([&] { consider(parseProgram(text, level)); });

    Level searched = level;
    searched.commands = level.commands - chalkCommands;
    std::vector<CommandSurvey> surveys;
    surveys.reserve(level.playedMazes());
    for (int maze = 0; maze < level.playedMazes(); ++maze)
        surveys.emplace_back(searched, maze);
    std::deque<Explorer> explorers;
    for (int thread = 0; thread < std::clamp(QThread::idealThreadCount(), 1, 4); ++thread)
        explorers.emplace_back(searched, surveys, task);
    const auto isProved = [&] { return result.program && countBlocks(*result.program) <= result.lowerBound; };
    const auto isLimitSettled = [&] {
        return limit && (result.lowerBound > *limit || (result.program && countBlocks(*result.program) <= *limit));
    };
    bool nestsRepeats = false;
    while (!isProved() && !isLimitSettled() && result.lowerBound < PartialProgram::mostBlocks) {
        task.progress(result.lowerBound);
        Explorer::Round round{result.lowerBound, nestsRepeats};
        if (const auto found = searchRound(explorers, round))
            result.program = found;
        else if (round.cutShort || task.stopped())
            break;
        else
            ++result.lowerBound;
        nestsRepeats = nestsRepeats || round.neededHigherCount;
    }
    result.lowerBound = std::min(result.lowerBound, fewestBlocksBeyondSearch(level));
    result.status = isProved()       ? SearchStatus::Optimal
                    : result.program ? SearchStatus::BestKnown
                                     : SearchStatus::Unknown;
    return result;
}

} // namespace mw
