#pragma once

#include "core/language/Machine.h"
#include "core/level/Waypoint.h"

namespace mw {

/// Where a program leads, for drawing: the way taken, and the world at the end.
struct Trail {
    Waypoints way;
    CellEdits edits; ///< In the order in which they were made.
    World end;
    Outcome outcome = Outcome::Finished;
    bool whole = true; ///< False where it was cut short by the step limit.

    QList<QPoint> brokenWalls() const;
};

Trail traceProgram(World world, Machine machine, int stepLimit);
Trail traceCommands(World world, const QList<Command>& commands);

} // namespace mw
