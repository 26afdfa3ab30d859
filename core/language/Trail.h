#pragma once

#include "core/language/Machine.h"

namespace mw {

/// Where a program leads, for drawing: the cells passed, and the world at the end.
struct Trail {
    QList<QPoint> cells;
    QList<QPoint> broken;
    World end;
    Outcome outcome = Outcome::Finished;
    bool whole = true; ///< False where it was cut short by the step limit.
};

Trail traceProgram(World world, Machine machine, int stepLimit);
Trail traceCommands(World world, const QList<Command>& commands);

} // namespace mw
