#pragma once

#include "core/check/Check.h"
#include "core/check/GettingStuck.h"
#include "core/check/Remedy.h"

namespace mw {

/// What a playtester would say. All of it is remarks.
struct Playtest {
    QList<Finding> remarks;
    QList<QPoint> needless;
    std::optional<WayToGetStuck> wayToGetStuck; ///< That of the remark CanGetStuck.
    std::optional<Remedy> remedy;               ///< That of the remark Remedy.
};

/// Follows `checkLevel`, which has found that solution for that maze.
Playtest playtest(const Level& level, int maze, const Solution& solution, const Task& task = {});

} // namespace mw
