#pragma once

#include "core/grid/Grid.h"
#include "core/rules/BotState.h"

namespace mw {

/// The cells that the tile in that cell works with: a portal's twin wherever it is and, within the area, a lever's
/// barriers, a plate's gates, a key's doors, and the other way round.
QList<QPoint> linkedCells(const Grid& grid, QPoint cell, QRect area);
/// Its name as it acts for that bot, and where a portal leads: "portal 1, which leads to 4,5".
QString describeCell(const Grid& grid, QPoint cell, const BotState& bot = {});

} // namespace mw
