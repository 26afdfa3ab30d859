#pragma once

#include "core/base/Task.h"
#include "core/level/Level.h"

namespace mw {

struct NeedlessReport {
    /// The cell of each key, lever and crate, and the two of each pair of portals, in reading order.
    QList<QList<QPoint>> things;
    bool isComplete = true; ///< False where time ran out.
};

/// What could be floor without changing par, which must be proved. Each thing is tried on its own.
NeedlessReport findNeedless(const Level& level, int par, const Task& task);

} // namespace mw
