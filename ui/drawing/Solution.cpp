#include "ui/drawing/Solution.h"

#include "core/base/Limits.h"
#include "core/language/Trail.h"
#include "core/solver/Solver.h"
#include "core/solver/Understanding.h"
#include "core/solver/Walkways.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw {

Waypoints solutionToDraw(const Level& level, const Task& task)
{
    // Only the general search knows such a maze, and a drawing does not need its count of turns.
    const bool goesAnyWay = level.commands.hasAll(steeringCommands) ||
                            (level.grid().shape().isSquare() && level.commands.hasAll(moveCommands));
    if (!firstRules.covers(level) && goesAnyWay && hasOnlyWalls(level.grid().tilesUsed())) {
        Waypoints way;
        for (const QPoint cell : shortestWalk(level.grid()))
            way.append({cell});
        return way;
    }
    const Solution solution = solve(level, limitedTo(limits::searchTime, task));
    return solution.hasRoute() ? traceCommands(World(level), solution.commands).way : Waypoints();
}

} // namespace mw
