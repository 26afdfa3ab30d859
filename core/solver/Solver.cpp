#include "core/solver/Solver.h"

#include "core/solver/GeneralSearch.h"
#include "core/solver/KnownRoutes.h"
#include "core/solver/PlainSearch.h"
#include "core/solver/Reach.h"
#include "core/solver/RouteSearch.h"
#include "core/solver/Tour.h"

namespace mw {
namespace {

Solution searchWithItems(const Terrain& terrain, const Task& task)
{
    if (!terrain.target && !Reach(terrain, task).mayWin())
        return {task.stopped() ? SearchStatus::Unknown : SearchStatus::Unsolvable};

    Solution best;
    const auto bound = [&] { return best.par().value_or(unreachable); };
    const auto consider = [&](const std::optional<QList<Command>>& route) {
        if (route && route->size() < bound())
            best = {SearchStatus::BestKnown, *route};
    };
    // Where a proof is unlikely, a route comes first, so that there is one whenever time runs out.
    const bool hard =
        terrain.world.bot().gemsLeft > 15 || (terrain.grid.cellCount() > 250'000 && terrain.world.bot().gemsLeft > 3);
    if (hard)
        consider(greedyRoute(terrain, {}, task));

    std::optional<Guide> guide;
    if (Guide::canServe(terrain))
        guide.emplace(terrain, task);
    RouteSearch exact(terrain, {guide ? &*guide : nullptr});
    Solution proved = exact.run(hard ? 2'000 : 500'000, bound(), task);
    if (proved.status == SearchStatus::Unknown) {
        if (!hard)
            consider(greedyRoute(terrain, {}, task));
        if (guide && guide->estimate().gems().size() > 3)
            consider(greedyRoute(terrain, planTour(terrain, guide->estimate(), task), task));
        for (const int weight : {300, 130}) {
            if (!guide)
                break;
            if (const Solution found = RouteSearch(terrain, {&*guide, weight}).run(100'000, bound(), task);
                found.hasRoute())
                consider(found.commands);
        }
        proved = exact.run(std::numeric_limits<qint64>::max(), bound(), task);
    }
    if (proved.status == SearchStatus::Unsolvable && best.hasRoute())
        return {SearchStatus::Optimal, best.commands};
    return proved.status == SearchStatus::Unknown ? best : proved;
}

/// By the fastest search that understands the maze.
Solution search(const Terrain& terrain, const Task& task)
{
    const bool isPlain = terrain.isCoveredBy(plainSearchUnderstanding) && !terrain.hasItems();
    if (!isPlain && !terrain.isCoveredBy(RouteSearch::understanding))
        return searchGenerally(terrain.world, terrain.commands, task, terrain.target);
    if (terrain.target && terrain.isUnderstood() && !terrain.canStand(terrain.grid.tile(*terrain.target), allKeys))
        return {SearchStatus::Unsolvable};
    if (!isPlain)
        return searchWithItems(terrain, task);
    return terrain.movesFreely && !terrain.canJump ? searchCells(terrain, task) : searchPoses(terrain, task);
}

bool engineConfirms(const Terrain& terrain, const QList<Command>& route)
{
    World world = terrain.world;
    for (const Command command : route) {
        if (world.bot().fate != Fate::Playing || !terrain.commands.has(command))
            return false;
        world.execute(command);
    }
    return terrain.isReached(world.bot());
}

} // namespace

Solution solve(const World& world, CommandSet commands, const Task& task, std::optional<QPoint> target)
{
    const Terrain terrain(world, commands, target);
    if (terrain.isReached(world.bot()))
        return {SearchStatus::Optimal};
    if (world.bot().fate != Fate::Playing)
        return {SearchStatus::Unsolvable};

    const Solution solution = search(terrain, task);
    return !solution.hasRoute() || engineConfirms(terrain, solution.commands) ? solution : Solution{};
}

Solution solve(const Level& level, const Task& task)
{
    if (!draftReason(level).isEmpty())
        return {SearchStatus::Unsolvable};
    return withStoredSolution(level, solve(World(level), level.commands, task));
}

} // namespace mw
