#pragma once

#include "core/grid/Grid.h"
#include "ui/drawing/Look.h"

#include <QImage>
#include <QPolygonF>

namespace mw {

/// The tile that each is drawn as.
using ShownTiles = std::array<Tile, tileCount>;

/// Whether it is a full rectangle of squares, which a GridRenderer can draw. Any other is drawn by `drawCells`.
bool isRectangleOfSquares(const Grid& grid);

QPolygonF polygonOf(const Shape& shape, QPoint cell);
/// Some cells have the other shade of floor, so that steps can be counted.
QColor floorColourOf(const Shape& shape, QPoint cell, const Look& look);

/// Draws that part of the image anew, for a maze of any shape. The maze's 0,0 lies at `origin`.
void drawCells(QImage& image, QRect part, QPointF origin, qreal pixelsPerCell, const Grid& grid, const Look& look,
               const ShownTiles& shownAs = allTiles);

/// In pixels, of a square part that `drawCells` draws in a fraction of a millisecond.
int blockSideFor(qreal pixelsPerCell);

} // namespace mw
