#pragma once

#include "core/level/Level.h"
#include "core/level/Waypoint.h"
#include "ui/drawing/Look.h"

#include <QLineF>

class QPainter;

namespace mw {

/// These draw in vectors, one unit to a cell.

constexpr qreal thinWallUnits = 0.125;

/// Walls are merged into long strokes. With `ruled`, faint lines part the cells.
void drawMaze(QPainter& painter, const Maze& maze, const Look& look, bool ruled = false);
/// The wall around the maze, and the bot on its start: what a GridRenderer leaves out.
void drawFrameAndBot(QPainter& painter, const Maze& maze, const Look& look);
/// A dotted line along a way that is only planned; only the parts within `visible`.
void drawPlannedWay(QPainter& painter, const Shape& shape, const Waypoints& way, const QColor& colour, QRect visible);

} // namespace mw
