#pragma once

#include "core/level/Level.h"

namespace mw {

inline constexpr QSize contestSize(16, 16);

struct ContestBreach {
    QString message;
    std::optional<QPoint> cell;
};

/// Where the level breaks the rules of micromouse contests. `gaps` are those that its file had in the border.
QList<ContestBreach> findContestBreaches(const Level& level, const QList<QPoint>& gaps = {});

/// Whether any wall ends at the post on the top left corner of that cell.
bool postTouchesWall(const Grid& grid, QPoint cell);

/// Bots for mms are not told where they start or where the goal is. This warns where that would mislead them, and is
/// empty otherwise.
QString warningForMmsBots(const Level& level);

} // namespace mw
