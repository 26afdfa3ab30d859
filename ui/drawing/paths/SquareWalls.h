#pragma once

#include "ui/drawing/paths/Gaps.h"
#include "ui/drawing/paths/Plotter.h"
#include "ui/drawing/paths/WallMap.h"

/// The ways to draw walls that only squares have.
namespace mw {

/// Lines through the middles of the wall blocks, for a pen that is one cell wide and has flat ends.
void traceBlocks(const Grid& grid, PathSink& sink);

/// Both sides of each passage, a little way in from the edges of its cells. One can then be seen to pass under another.
void tracePipes(const Grid& grid, const WallMap& walls, PathSink& sink);

/// As a black and white picture, with a pixel for each block, or for each cell, thin wall and post.
void paintWallPixels(QPainter& painter, const Grid& grid, const QList<Gap>& gaps);

} // namespace mw
