#include "ui/drawing/Drawing.h"

#include "ui/drawing/Strokes.h"
#include "ui/drawing/TileArt.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace mw {

void drawFrameAndBot(QPainter& painter, const Maze& maze, const Look& look)
{
    painter.setPen(MazeStyle{look}.wallPen(maze.grid.shape()));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(maze.grid.rect()));
    if (const auto start = maze.grid.find(Tile::Start))
        paintBot(painter, maze.grid.shape().tileBox(*start), maze.grid.shape().degrees(*start, maze.facing), look);
}

void drawPlannedWay(QPainter& painter, const Shape& shape, const Waypoints& way, const QColor& colour, QRect visible)
{
    Waypoints route = way;
    route.removeIf([](const Waypoint& point) { return point.kind == Waypoint::Kind::Shot; });
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const qreal pixel = isRaster ? 1 / painter.deviceTransform().m11() : 0;
    QPen pen(colour, std::max(0.13, pixel), Qt::SolidLine, pixel < 0.08 ? Qt::RoundCap : Qt::SquareCap);
    if (pixel < 0.08)
        pen.setDashPattern({0.01, 0.25 / pen.widthF() - 0.01});
    Strokes strokes(painter, pen);
    const QRect near = grown(visible, 2);
    shape.visit([&](const auto& cells) {
        const auto unitSquareAt = [&](qsizetype index) { return Squares::cellAt(cells.centre(route[index].cell)); };
        const auto stepTo = [&](qsizetype index) {
            return cells.centre(route[index].cell) - cells.centre(route[index - 1].cell);
        };
        const auto goesStraightOn = [&](qsizetype index) {
            const QPointF one = stepTo(index);
            const QPointF next = stepTo(index + 1);
            return route[index + 1].kind != Waypoint::Kind::Portal && one.x() * next.y() == one.y() * next.x() &&
                   QPointF::dotProduct(one, next) > 0;
        };
        for (qsizetype first = 0, last = 1; last < route.size(); first = last++) {
            if (route[last].kind == Waypoint::Kind::Portal ||
                !near.intersects(spanning(unitSquareAt(first), unitSquareAt(last))))
                continue;
            while (last + 1 < route.size() && near.contains(unitSquareAt(last)) && goesStraightOn(last))
                ++last;
            strokes.add(cells.centre(route[first].cell), cells.centre(route[last].cell));
        }
    });
}

} // namespace mw
