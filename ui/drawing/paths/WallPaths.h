#pragma once

#include "ui/drawing/paths/Plotter.h"
#include "ui/drawing/paths/WallMap.h"

namespace mw {

/// Each wall once, in paths that go on for as long as they can, and straight on where they can.
void traceWalls(WallMap walls, PathSink& sink);

/// Each loop along the walls, as someone would walk it with their left hand on them. Only the loops through cells that
/// are `walkable` are taken.
void forEachWallLoop(const WallMap& walls, const std::function<bool(QPoint)>& isWalkable,
                     const std::function<void(const QList<HalfEdge>&)>& take);

/// The loop as it is.
void traceLoop(const Shape& shape, const QList<HalfEdge>& loop, PathSink& sink);
/// The loop at that distance from its walls, which is the edge of walls twice as thick.
void traceLoopAtDistance(const Shape& shape, const QList<HalfEdge>& loop, qreal distance, PathSink& sink);

} // namespace mw
