#pragma once

#include "ui/drawing/MazePlot.h"

#include <QLineF>

class QPainter;

/// What is drawn over a maze whose cells are pixels already. One unit is a cell.
namespace mw {

/// The wall around a rectangle of squares, and the bot on its start: what a GridRenderer leaves out.
void drawFrameAndBot(QPainter& painter, const Maze& maze, const Look& look);
/// A dotted line along a way that is only planned; only the parts within `visible`.
void drawPlannedWay(QPainter& painter, const Shape& shape, const Waypoints& way, const QColor& colour, QRect visible);

} // namespace mw
