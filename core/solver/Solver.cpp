#include "core/solver/Solver.h"

#include "core/solver/GeneralSearch.h"
#include "core/solver/KnownRoutes.h"
#include "core/solver/PlainSearch.h"
#include "core/solver/RelaxedSearch.h"
#include "core/solver/RouteSearch.h"
#include "core/solver/StagedSearch.h"

namespace mw {
namespace {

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

/// By the fastest search that understands the maze.
Solution search(const Terrain& terrain, const BestRoute::Demand& demand, const Task& task)
{
    const bool isPlain = terrain.isCoveredBy(plainSearchUnderstanding) && !terrain.hasItems();
    if (!isPlain && !terrain.isCoveredBy(RouteSearch::understanding))
        return searchGenerally(terrain.world, terrain.commands, task, terrain.target);
    if (terrain.target && terrain.isUnderstood() && !terrain.canStand(terrain.grid.tile(*terrain.target), allKeys))
        return {SearchStatus::Unsolvable};
    if (!terrain.isUnderstood() && (terrain.target || terrain.world.bot().gemsLeft == 0)) {
        Solution relaxed = searchRelaxed(terrain, task);
        if (relaxed.status == SearchStatus::Unsolvable ||
            (relaxed.hasRoute() && engineConfirms(terrain, relaxed.commands)))
            return relaxed;
    }
    if (!isPlain)
        return searchInStages(terrain, demand, task);
    return terrain.movesFreely && !terrain.canJump ? searchCells(terrain, task) : searchPoses(terrain, task);
}

Solution confirmedSearch(const Terrain& terrain, const BestRoute::Demand& demand, const Task& task)
{
    if (terrain.isReached(terrain.world.bot()))
        return {SearchStatus::Optimal};
    if (terrain.world.bot().fate != Fate::Playing)
        return {SearchStatus::Unsolvable};
    const Solution solution = search(terrain, demand, task);
    return !solution.hasRoute() || engineConfirms(terrain, solution.commands) ? solution : Solution{};
}

} // namespace

Solution solve(const World& world, CommandSet commands, const Task& task, std::optional<QPoint> target)
{
    return confirmedSearch(Terrain(world, commands, target), {}, task);
}

Solution solveWithin(const World& world, CommandSet commands, int mostCommands, const Task& task)
{
    Solution found = confirmedSearch(Terrain(world, commands), {.shorterThan = mostCommands + 1}, task);
    if (found.commands.size() <= mostCommands)
        return found;
    return {found.isProved() ? SearchStatus::Unsolvable : SearchStatus::Unknown};
}

Solution findAnyRoute(const World& world, CommandSet commands, const Task& task)
{
    return confirmedSearch(Terrain(world, commands), {.takesAnyRoute = true}, task);
}

Solution solve(const Level& level, const Task& task)
{
    if (!draftReason(level).isEmpty())
        return {SearchStatus::Unsolvable};
    return withStoredSolution(level, solve(World(level), level.commands, task));
}

} // namespace mw
