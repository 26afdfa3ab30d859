#include "core/solver/KnownRoutes.h"

#include "core/language/Compiler.h"
#include "core/language/Faults.h"
#include "core/language/Machine.h"
#include "core/language/Parser.h"
#include "core/language/Trail.h"
#include "core/solver/Understanding.h"

#include <QSet>

namespace mw {

namespace {

using Route = QList<Command>;

/// Between two changes to the cells, only the bot's place and facing change.
constexpr Understanding legUnderstanding = firstRules;
constexpr int mostStepsFollowed = 2'000'000;
constexpr int mostPosesSearched = 300'000;

std::optional<Route> winningRoute(const Level& level, const Program& program)
{
    World world(level);
    Machine machine(program);
    Route route;
    for (machine.runTo(world, 0); !machine.outcome() && machine.steps() < mostStepsFollowed;) {
        if (machine.next().code == Instruction::Act)
            route.append(machine.next().command);
        machine.runTo(world, machine.steps() + 1);
    }
    return machine.outcome() == Outcome::Won ? std::optional(route) : std::nullopt;
}

/// The cells that the route collects or shoots, in order, but for walls that it never goes through.
QList<QPoint> milestonesOf(const Level& level, const Route& route)
{
    const Trail trail = traceCommands(World(level), route);
    QSet<int> entered;
    for (const QPoint cell : cellsOf(trail.way))
        entered.insert(level.grid().indexOf(cell));
    QList<QPoint> milestones;
    for (const CellEdit& edit : trail.edits) {
        if (entered.contains(level.grid().indexOf(edit.cell)))
            milestones.append(edit.cell);
    }
    return milestones;
}

/// The fewest commands that take the tile in that cell and no other or, without a cell, that win.
std::optional<Route> shortestLeg(const World& world, CommandSet commands, std::optional<QPoint> milestone,
                                 int& posesLeft)
{
    struct Visit {
        BotState bot;
        int parent;
        Command command;
    };
    const QList<Command> allowed = membersOf(commands, commandNames);
    std::vector<Visit> visits{{world.bot(), -1, Command::Forward}};
    QSet<int> seen;
    for (int index = 0; index < std::ssize(visits) && posesLeft > 0; ++index, --posesLeft) {
        for (const Command command : allowed) {
            BotState bot = visits[index].bot;
            const StepResult result = step(world.board(), bot, command);
            const bool takes = !result.edits.isEmpty();
            if (milestone ? takes && result.edits.front().cell == *milestone : bot.fate == Fate::Won) {
                Route leg{command};
                for (int at = index; visits[at].parent >= 0; at = visits[at].parent)
                    leg.prepend(visits[at].command);
                return leg;
            }
            const int pose = world.grid().indexOf(bot.position) * 4 + static_cast<int>(bot.facing);
            if (takes || bot.fate != Fate::Playing || result.effect == Effect::Missed || seen.contains(pose))
                continue;
            seen.insert(pose);
            visits.push_back({bot, index, command});
        }
    }
    return std::nullopt;
}

/// The same milestones by the shortest ways between them. Nothing where the maze is too large or too rich for that.
std::optional<Route> withoutWaste(const Level& level, const Route& route)
{
    if (!legUnderstanding.covers(level))
        return std::nullopt;
    const QList<QPoint> milestones = milestonesOf(level, route);
    World world(level);
    Route shorter;
    int posesLeft = mostPosesSearched;
    for (qsizetype next = 0; world.bot().fate != Fate::Won; ++next) {
        const auto milestone = next < milestones.size() ? std::optional(milestones[next]) : std::nullopt;
        const auto leg = shortestLeg(world, level.commands, milestone, posesLeft);
        if (!leg)
            return posesLeft > 0 ? std::optional(route) : std::nullopt;
        for (const Command command : *leg)
            world.execute(command);
        shorter += *leg;
    }
    return shorter.size() < route.size() ? shorter : route;
}

Solution shorterOf(const Solution& found, const std::optional<Route>& route)
{
    if (!route || (found.hasRoute() && found.commands.size() <= route->size()))
        return found;
    return {SearchStatus::BestKnown, *route};
}

} // namespace

Solution withStoredSolution(const Level& level, const Solution& found)
{
    Program stored;
    if (found.isProved() || failureOf([&] { stored = parseProgram(level.solution, level); }))
        return found;
    const auto route = winningRoute(level, stored);
    return route ? shorterOf(found, withoutWaste(level, *route).value_or(*route)) : found;
}

Solution withPlayersWin(const Level& level, const Solution& found, const Program& win)
{
    const auto route = found.isProved() || findFault(win, level) ? std::nullopt : winningRoute(level, win);
    return route ? shorterOf(found, withoutWaste(level, *route)) : found;
}

} // namespace mw
