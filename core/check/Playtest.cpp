#include "core/check/Playtest.h"

#include "core/check/Needless.h"

namespace mw {

namespace {

QString needlessMessage(const Grid& grid, const QList<QPoint>& cells)
{
    if (cells.size() > 1)
        return Text::tr("The portals at %1 and %2 are needless: par is the same without them.")
            .arg(positionText(cells[0]), positionText(cells[1]));
    const Tile tile = grid.tile(cells.front());
    return Text::tr("The %1 at %2 is needless: par is the same without it.")
        .arg(tileName(crateTiles.has(tile) ? Tile::Crate : tile), positionText(cells.front()));
}

void remarkOnNeedless(Playtest& test, const Level& level, int par, const Task& task)
{
    const NeedlessReport report = findNeedless(level, par, task);
    for (const QList<QPoint>& cells : report.things)
        test.needless += cells;
    std::ranges::sort(test.needless, {}, [&](QPoint cell) { return level.grid().indexOf(cell); });
    for (const QList<QPoint>& cells : report.things.mid(0, mostFindingsOfAKind))
        test.remarks.append({Finding::Kind::Needless, needlessMessage(level.grid(), cells), cells.front()});
    if (const int more = static_cast<int>(report.things.size()) - mostFindingsOfAKind; more > 0)
        test.remarks.append({Finding::Kind::Needless, Text::tr("Needless besides: %n item(s).", nullptr, more)});
    if (!report.isComplete)
        test.remarks.append(
            {Finding::Kind::Undecided,
             Text::tr("Time ran out before the level was tried without each key, lever, crate and portal.")});
}

void remarkOnGettingStuck(Playtest& test, const Level& level, const Solution& solution, const Task& task)
{
    const StuckReport report = findWayToGetStuck(World(level), level.commands, solution.commands, task);
    test.wayToGetStuck = report.way;
    if (report.way) {
        QString message =
            Text::tr("A player can get stuck for good in %n command(s).", nullptr, report.way->commands());
        if (!report.isComplete)
            message += ' ' + Text::tr("Time ran out before every shorter way was ruled out.");
        test.remarks.append({Finding::Kind::CanGetStuck, message, report.way->end});
    } else if (!report.isComplete) {
        test.remarks.append(
            {Finding::Kind::Undecided, Text::tr("Time ran out before it was known whether a player can get stuck.")});
    }
}

void remarkOnRemedy(Playtest& test, const Level& level, const Task& task)
{
    const RemedyReport report = findRemedy(level, task);
    test.remedy = report.remedy;
    if (report.remedy)
        test.remarks.append({Finding::Kind::Remedy, report.remedy->advice, report.remedy->cell});
    else if (!report.isComplete)
        test.remarks.append(
            {Finding::Kind::Undecided, Text::tr("Time ran out before a change that would help was found.")});
}

} // namespace

Playtest playtest(const Level& level, int maze, const Solution& solution, const Task& task)
{
    const Level single = level.withOnlyMaze(maze);
    Playtest test;
    if (solution.status == SearchStatus::Unsolvable && draftReason(single).isEmpty())
        remarkOnRemedy(test, single, task);
    if (solution.status == SearchStatus::Optimal)
        remarkOnNeedless(test, single, static_cast<int>(solution.commands.size()), task);
    // A program level takes back every run that does not win.
    if (solution.hasRoute() && !level.needsOneRun())
        remarkOnGettingStuck(test, single, solution, task);
    std::stable_partition(test.remarks.begin(), test.remarks.end(),
                          [](const Finding& remark) { return remark.kind == Finding::Kind::CanGetStuck; });
    for (Finding& remark : test.remarks)
        remark = inMaze(remark, level, maze);
    return test;
}

} // namespace mw
