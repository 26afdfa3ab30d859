#include "ui/model/bots/Comparison.h"

#include "core/base/ListText.h"
#include "core/solver/Solver.h"
#include "ui/model/bots/CommandLine.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QtConcurrentMap>

namespace mw {
namespace {

constexpr double worstScore = std::numeric_limits<double>::max();

/// An external bot can always move and turn. Where the search runs out of time, the maze counts as solvable.
bool canBeSolved(const Level& level, const Task& task)
{
    return findAnyRoute(World(level), level.commands | moveCommands, limitedTo(std::chrono::seconds(2), task)).status !=
           SearchStatus::Unsolvable;
}

} // namespace

std::optional<double> Comparison::Row::scoreOf(int bot) const
{
    const Statistics& statistics = trials[bot].statistics;
    return statistics.hasReachedGoal() ? std::optional(statistics.value(Statistic::Score)) : std::nullopt;
}

QString Comparison::Row::resultOf(int bot) const
{
    if (const std::optional<double> score = scoreOf(bot))
        return QString::number(*score, 'f', 1);
    return isSolvable ? Text::tr("failed: %1").arg(botEndNames(trials[bot].verdict.end)) : Text::tr("unsolvable");
}

QString Comparison::Row::differenceOf(int bot) const
{
    const std::optional<double> own = scoreOf(bot);
    const std::optional<double> first = scoreOf(0);
    return own && first ? QString::asprintf("%+.1f", *own - *first) : QString();
}

bool Comparison::Row::isBest(int bot) const
{
    for (int other = 0; other < trials.size(); ++other) {
        if (other != bot && scoreOf(other).value_or(worstScore) <= scoreOf(bot).value_or(worstScore))
            return false;
    }
    return trials.size() > 1;
}

std::pair<int, double> Comparison::Row::badness() const
{
    std::pair<int, double> badness(isSolvable ? 0 : -1, 0);
    for (int bot = 0; bot < trials.size() && isSolvable; ++bot)
        badness = {badness.first + (scoreOf(bot) ? 0 : 1), std::max(badness.second, scoreOf(bot).value_or(0))};
    return badness;
}

QString Comparison::summaryOf(int bot) const
{
    int solvable = 0;
    int solved = 0;
    int best = 0;
    double sum = 0;
    for (const Row& row : rows) {
        const std::optional<double> score = row.scoreOf(bot);
        solvable += row.isSolvable ? 1 : 0;
        solved += score ? 1 : 0;
        best += row.isBest(bot) ? 1 : 0;
        sum += score.value_or(0);
    }
    QStringList parts{Text::tr("Solved %1 of %2").arg(solved).arg(solvable)};
    if (solved > 0)
        parts.append(Text::tr("mean score %1").arg(sum / solved, 0, 'f', 1));
    if (bots.size() > 1)
        parts.append(Text::tr("best on %1").arg(best));
    return listText(parts) + '.';
}

QStringList Comparison::worstMazesOf(int bot) const
{
    constexpr int mostNamed = 3;
    QList<const Row*> sorted;
    for (const Row& row : rows) {
        if (row.isSolvable)
            sorted.append(&row);
    }
    std::ranges::stable_sort(sorted, std::greater(),
                             [bot](const Row* row) { return row->scoreOf(bot).value_or(worstScore); });
    QStringList names;
    for (const Row* row : sorted.mid(0, mostNamed))
        names.append(row->name + " (" + row->resultOf(bot) + ')');
    return names;
}

void runComparison(Comparison& comparison, const QList<BotSetup>& bots, const TrialLimits& limits, int jobs,
                   const Task& task, const std::function<void(const Comparison::Row&)>& done)
{
    struct Pairing {
        Level level;
        QStringList command;
        QString folder;
    };
    QList<Pairing> pairings;
    for (const Comparison::Row& row : std::as_const(comparison.rows)) {
        for (const BotSetup& bot : bots)
            pairings.append({row.level, splitCommand(bot.command), bot.folder});
    }

    QThreadPool pool; // After all that the workers read, so that it waits for them before any of that goes.
    pool.setMaxThreadCount(jobs);
    const QFuture<Trial> trials = QtConcurrent::mapped(&pool, pairings, [&](const Pairing& pairing) {
        return task.stopped() ? Trial() : tryBot(pairing.level, pairing.command, pairing.folder, limits, task);
    });
    int next = 0;
    for (Comparison::Row& row : comparison.rows) {
        while (row.trials.size() < bots.size())
            row.trials.append(trials.resultAt(next++));
        const auto hasArrived = [](const Trial& trial) { return trial.statistics.hasReachedGoal(); };
        row.isSolvable = std::ranges::any_of(row.trials, hasArrived) || canBeSolved(row.level, {task.stopped});
        if (done)
            done(row);
        task.progress(static_cast<int>(qint64{next} * 100 / pairings.size()));
    }
}

} // namespace mw
