#pragma once

#include "core/grid/Direction.h"
#include "core/grid/Tile.h"
#include "ui/drawing/Look.h"

#include <QImage>
#include <QPolygonF>

class QPainter;

namespace mw {

/// The one drawing of each tile, for screen, pictures and paper. It leaves the floor under the tile to the caller.
void paintTile(QPainter& painter, const QRectF& cell, Tile tile, const Look& look);

/// `degrees` run clockwise from up.
void paintBot(QPainter& painter, const QRectF& cell, qreal degrees, const Look& look, const QColor& body = botColour);
/// What stands for the tile where it is too small to draw.
QColor tileColour(Tile tile, const Look& look);
/// That, darkened by the cell's thin walls.
QRgb meanColourOf(Cell cell, const Look& look);
/// The tile on its floor.
QImage tileImage(Tile tile, int side, const Look& look);

/// With five points, around 0,0.
QPolygonF starShape(qreal radius);

/// A chalk mark, over whatever tile is in that square.
void paintMark(QPainter& painter, const QRectF& cell, const Look& look);

} // namespace mw
