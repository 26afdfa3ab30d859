#pragma once

#include "core/language/Machine.h"

namespace mw {

/// Where a program leads, for drawing: the cells passed, and the world at the end.
struct Trail {
    QList<QPoint> cells;
    CellEdits edits; ///< In the order in which they were made.
    World end;
    Outcome outcome = Outcome::Finished;
    bool whole = true; ///< False where it was cut short by the step limit.

    QList<QPoint> brokenWalls() const;
};

Trail traceProgram(World world, Machine machine, int stepLimit);
Trail traceCommands(World world, const QList<Command>& commands);

} // namespace mw
