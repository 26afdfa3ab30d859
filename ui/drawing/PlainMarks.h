#pragma once

#include "core/level/Waypoint.h"
#include "ui/drawing/paths/Gaps.h"
#include "ui/drawing/paths/Plotter.h"

#include <QPolygonF>

/// What a plain picture has beside its walls.
namespace mw {

/// An arrow at each gap. An end that has no gap gets a dot for the start, or a star for a goal.
void plotEndSigns(Plotter& plotter, const Grid& grid, const QList<Gap>& gaps, const QColor& colour);
/// It points in at the start, and out at a goal.
QPolygonF arrowAt(const Grid& grid, const Gap& gap);
/// How far the arrows may reach beyond the maze.
qreal endSignReach(const Grid& grid);

/// One line from the way in to the way out.
void plotBoldRoute(Plotter& plotter, const Grid& grid, const Waypoints& route, const QList<Gap>& gaps,
                   const QColor& colour);

} // namespace mw
