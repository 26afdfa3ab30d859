#pragma once

#include "core/base/Task.h"
#include "core/level/Level.h"

namespace mw {

/// One change that lets a level be won.
struct Remedy {
    QString advice; ///< "Allowing jump would solve this."
    QString action; ///< "Allow jump"
    Level mended;
    std::optional<QPoint> cell;
};

struct RemedyReport {
    std::optional<Remedy> remedy;
    bool isComplete = true; ///< False where there are changes that it could not try in time.
};

/// For a level of one maze that cannot be won. It tries another command, then more shots, and then taking away a tile
/// or a thin wall.
RemedyReport findRemedy(const Level& level, const Task& task);

} // namespace mw
