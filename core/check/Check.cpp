#include "core/check/Check.h"

#include "core/base/Error.h"
#include "core/check/Rating.h"
#include "core/check/TeachingCheck.h"
#include "core/language/Parser.h"
#include "core/language/Run.h"
#include "core/language/Trail.h"
#include "core/smallest/Smallest.h"
#include "core/solver/KnownRoutes.h"
#include "core/solver/Reach.h"
#include "core/solver/Winnability.h"

#include <atomic>

namespace mw {
namespace {

using Kind = Finding::Kind;

class MazeCheck {
public:
    MazeCheck(Level level, const Task& task)
        : m_level(std::move(level)), m_grid(std::as_const(m_level).grid()), m_world(m_level),
          m_terrain(m_world, m_level.commands), m_task(task)
    {
    }

    CheckReport run()
    {
        if (!m_terrain.tiles.has(Tile::Start))
            add(Kind::NoStart, Text::tr("There is no start."));
        if (!m_terrain.tiles.hasAny({Tile::Goal, Tile::Gem}))
            add(Kind::NoGoal, Text::tr("There is neither a goal nor a gem."));
        checkPortals();
        const bool isDraft = m_report.hasProblems();
        checkDoors();
        m_report.solution.status = SearchStatus::Unsolvable;
        if (!m_terrain.tiles.has(Tile::Start))
            return m_report;

        const Reach reach(m_terrain, m_task);
        if (m_task.stopped()) {
            add(Kind::Undecided, Text::tr("Time ran out before the maze was searched."));
            m_report.solution = {};
            return m_report;
        }
        checkReach(reach);
        if (!isDraft && reach.mayWin()) {
            m_report.solution = withStoredSolution(m_level, solve(m_world, m_level.commands, m_task));
            judgeSolution(reach);
        }
        return m_report;
    }

private:
    void add(Kind kind, const QString& message, std::optional<QPoint> cell = {})
    {
        m_report.findings.append({kind, message, cell});
    }

    void checkPortals()
    {
        for (const Tile portal : m_world.board().portals().unpaired()) {
            const QPoint last = m_grid.positions(portal, 3).back();
            const QString message = m_grid.count(portal) == 1
                                        ? Text::tr("The %1 at %2 has no twin. Place one more.")
                                        : Text::tr("The %1 at %2 is one too many. A portal has exactly one twin.");
            add(Kind::UnpairedPortal, message.arg(tileName(portal), positionText(last)), last);
        }
    }

    void checkDoors()
    {
        for (int colour = 0; colour < colourCount; ++colour) {
            if (m_terrain.tiles.has(doorTiles[colour]) && !m_terrain.tiles.has(keyTiles[colour])) {
                const QPoint door = m_grid.positions(doorTiles[colour], 1).front();
                add(Kind::DoorWithoutKey,
                    Text::tr("The %1 at %2 has no key.").arg(tileName(doorTiles[colour]), positionText(door)), door);
            }
        }
    }

    void checkReach(const Reach& reach)
    {
        int lost = 0;
        int sealed = 0;
        QPoint firstSealed;
        qint64 exits = 0;
        for (int y = 0; y < m_grid.height() && !m_task.stopped(); ++y) {
            for (int x = 0; x < m_grid.width(); ++x) {
                const QPoint cell(x, y);
                const Tile tile = m_grid.tile(cell);
                if (reach.has(cell)) {
                    const int ways = reach.exits(cell);
                    exits += ways;
                    m_report.statistics.deadEnds += ways == 1 && tile != Tile::Start && tile != Tile::Goal ? 1 : 0;
                } else if (tile == Tile::Goal || tile == Tile::Gem || isKey(tile)) {
                    if (++lost <= mostFindingsOfAKind)
                        add(Kind::OutOfReach,
                            Text::tr("The %1 at %2 is out of reach.").arg(tileName(tile), positionText(cell)), cell);
                } else if ((tile == Tile::Floor || tile == Tile::Checkpoint) && sealed++ == 0) {
                    firstSealed = cell;
                }
            }
        }
        m_report.statistics.loops = std::max<qint64>(0, exits / 2 - reach.cellCount() + 1);
        if (lost > mostFindingsOfAKind)
            add(Kind::OutOfReach, Text::tr("Out of reach besides: %n item(s).", nullptr, lost - mostFindingsOfAKind));
        if (sealed > 0)
            add(Kind::SealedFloor,
                Text::tr("Sealed off: %1, the first at %2.")
                    .arg(tileAmount(Tile::Floor, sealed), positionText(firstSealed)),
                firstSealed);
    }

    void judgeSolution(const Reach& reach)
    {
        if (m_report.solution.status == SearchStatus::Unknown)
            return add(Kind::Undecided,
                       Text::tr("The search ran out of time or memory before it found a route or ruled one out."));
        if (m_report.solution.status == SearchStatus::Unsolvable)
            return explainUnsolvable();

        m_report.route = traceCommands(m_world, m_report.solution.commands).way;
        measureRoute(reach);
        checkCheckpoints(reach);
    }

    void measureRoute(const Reach& reach)
    {
        MazeStatistics& statistics = m_report.statistics;
        QPoint from = m_world.bot().position;
        QList<QPoint> stops{from};
        for (const Waypoint& point : m_report.route.sliced(1)) {
            if (point.kind == Waypoint::Kind::Shot)
                continue;
            if (point.kind != Waypoint::Kind::Portal) {
                statistics.decisions += reach.exits(from) > (statistics.routeLength == 0 ? 1 : 2) ? 1 : 0;
                statistics.routeLength += point.kind == Waypoint::Kind::Walk && m_grid.shape().isSquare()
                                              ? (point.cell - from).manhattanLength()
                                              : 1;
            }
            from = point.cell;
            if (point.errand != Tile::Floor)
                stops.append(from);
        }
        statistics.rating = rateMaze(m_grid, stops << from);
    }

    void explainUnsolvable()
    {
        Level generous = m_level;
        generous.ammo.reset();
        const Solution withAmmo = m_level.ammo ? solve(generous, m_task) : Solution{};
        if (!withAmmo.hasRoute())
            return add(Kind::Unsolvable, Text::tr("No single run wins with the allowed commands."),
                       m_world.bot().position);
        const QList<QPoint> broken = traceCommands(World(generous), withAmmo.commands).brokenWalls();
        const int ammo = m_level.ammo.value_or(0);
        add(Kind::TooLittleAmmo, Text::tr("Too little ammo: the level cannot be won with %n shot(s).", nullptr, ammo),
            broken.value(ammo));
    }

    void checkCheckpoints(const Reach& reach)
    {
        const bool everyStepCanBeUndone = m_terrain.canRetraceEveryStep() && !m_terrain.canRunOutOfAmmo();
        if (everyStepCanBeUndone || m_level.needsOneRun())
            return;
        for (const QPoint checkpoint : m_grid.positions(Tile::Checkpoint)) {
            if (m_task.stopped())
                return add(Kind::Undecided, Text::tr("Time ran out before every checkpoint was tried."));
            if (reach.has(checkpoint) && isTrap(checkpoint))
                add(Kind::TrappedCheckpoint,
                    Text::tr("From the checkpoint at %1 the level can no longer be won.").arg(positionText(checkpoint)),
                    checkpoint);
        }
    }

    /// No runs win after the shortest way there and the return that follows, and no single run wins by way of it.
    bool isTrap(QPoint checkpoint) const
    {
        const Solution there = solve(m_world, m_level.commands, m_task, checkpoint);
        if (!there.hasRoute())
            return false;
        World returned = traceCommands(m_world, there.commands).end;
        returned.returnToCheckpoint();
        if (judgeWinnability(returned, m_level.commands, m_task) != Winnability::Verdict::Lost)
            return false;
        if (m_world.bot().lastGemWins)
            return true;
        Level byWayOf = m_level;
        byWayOf.grid().setTile(checkpoint, Tile::Gem);
        return solve(byWayOf, m_task).status == SearchStatus::Unsolvable;
    }

    Level m_level;
    const Grid& m_grid;
    World m_world;
    Terrain m_terrain;
    const Task& m_task;
    CheckReport m_report;
};

std::optional<Finding> checkStoredSolution(const Level& level, const Task& task)
{
    Program program;
    if (const auto failure = failureOf([&] { program = parseProgram(level.solution, level); }))
        return Finding{Kind::SolutionFails, Text::tr("The stored solution has an error: %1.").arg(*failure)};
    const RunReport run = runProgram(level, program, task);
    if (run.outcome == Outcome::Endless && task.stopped())
        return Finding{Kind::Undecided, Text::tr("Time ran out before the stored solution ended.")};
    if (run.outcome == Outcome::Error)
        return Finding{Kind::SolutionFails, Text::tr("The stored solution has an error: %1.").arg(run.errorText())};
    if (run.outcome != Outcome::Won) {
        return Finding{Kind::SolutionFails,
                       Text::tr("The stored solution no longer wins: it ends as '%1' at %2.")
                           .arg(outcomeNames(run.outcome), positionText(run.bot.position)),
                       run.bot.position, run.maze};
    }
    if (level.maxBlocks && countBlocks(program) > *level.maxBlocks)
        return Finding{Kind::SolutionFails, Text::tr("The stored solution has %1 blocks, over the limit of %2.")
                                                .arg(countBlocks(program))
                                                .arg(*level.maxBlocks)};
    return std::nullopt;
}

std::optional<Finding> checkBlockLimit(const Level& level, int limit, const Task& task)
{
    constexpr int mostPolls = 2500; // About a second: the check follows every edit.
    std::atomic<int> polls = 0;
    const SmallestProgram smallest =
        findSmallestProgram(level, {[&] { return ++polls > mostPolls || task.stopped(); }}, limit);
    if (smallest.program && countBlocks(*smallest.program) <= limit)
        return std::nullopt;
    if (smallest.lowerBound > limit)
        return Finding{Kind::LimitTooLow, Text::tr("No program wins within the limit of %n block(s).", nullptr, limit)};
    return Finding{Kind::Undecided, Text::tr("A short search found no program within the limit of %n block(s). Store a "
                                             "solution to show that there is one.",
                                             nullptr, limit)};
}

} // namespace

Finding inMaze(Finding finding, const Level& level, int maze)
{
    finding.maze = maze;
    if (level.mazes.size() > 1)
        finding.message = Text::tr("Maze %1: %2").arg(QString::number(maze + 1), finding.message);
    return finding;
}

CheckReport checkLevel(const Level& level, const Task& task, int shownMaze)
{
    QList<Finding> findings;
    bool mayMeetLimit = draftReason(level).isEmpty();
    bool hasGoodSolution = false;
    if (!level.solution.trimmed().isEmpty() && mayMeetLimit) {
        const auto finding = checkStoredSolution(level, task);
        hasGoodSolution = !finding;
        if (finding)
            findings.append(*finding);
    }
    if (mayMeetLimit)
        findings += checkTeaching(level, task);
    if (level.playedMazes() < level.mazes.size())
        findings.append({Kind::UnusedMazes, Text::tr("Without a block limit, only the first maze is played.")});

    CheckReport shown;
    for (int maze = 0; maze < level.mazes.size(); ++maze) {
        if (maze >= level.playedMazes() && maze != shownMaze)
            continue;
        const CheckReport report = MazeCheck(level.withOnlyMaze(maze), task).run();
        for (const Finding& finding : report.findings)
            findings.append(inMaze(finding, level, maze));
        if (report.solution.status == SearchStatus::Unsolvable)
            mayMeetLimit = false;
        if (maze == shownMaze)
            shown = report;
    }
    if (level.maxBlocks && mayMeetLimit && !hasGoodSolution) {
        if (const auto finding = checkBlockLimit(level, *level.maxBlocks, task))
            findings.append(*finding);
    }
    std::stable_partition(findings.begin(), findings.end(), std::not_fn(&Finding::isRemark));
    shown.findings = findings;
    return shown;
}

} // namespace mw
