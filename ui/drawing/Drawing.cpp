#include "ui/drawing/Drawing.h"

#include "ui/drawing/Strokes.h"
#include "ui/drawing/TileArt.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace mw {
namespace {

/// Calls `found(first, last)` for each unbroken row, or column, of the cells that `has`.
template <class Has, class Found>
void forEachStretch(const Grid& grid, Direction way, const Has& has, const Found& found)
{
    const QPoint step = offset(way);
    forEachCell(grid.rect(), [&](QPoint first) {
        if (!has(first) || (grid.contains(first - step) && has(first - step)))
            return;
        QPoint last = first;
        while (grid.contains(last + step) && has(last + step))
            last += step;
        found(first, last);
    });
}

void drawBlockWalls(QPainter& painter, const Grid& grid, const QColor& colour)
{
    const auto isWall = [&](QPoint cell) { return grid.contains(cell) && grid.tile(cell) == Tile::Wall; };
    Strokes strokes(painter, QPen(colour, 1, Qt::SolidLine, Qt::FlatCap));
    forEachStretch(grid, Direction::Right, isWall, [&](QPoint first, QPoint last) {
        if (first != last || !(isWall(first + QPoint(0, 1)) || isWall(first - QPoint(0, 1))))
            strokes.add(first + QPointF(0, 0.5), last + QPointF(1, 0.5));
    });
    forEachStretch(grid, Direction::Down, isWall, [&](QPoint first, QPoint last) {
        if (first != last)
            strokes.add(first + QPointF(0.5, 0), last + QPointF(0.5, 1));
    });
}

QPen thinWallPen(const Look& look)
{
    return {look.thinWall, thinWallUnits, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin};
}

} // namespace

void drawMaze(QPainter& painter, const Maze& maze, const Look& look, bool ruled)
{
    const Grid& grid = maze.grid;
    if (!look.lineArt)
        painter.fillRect(QRectF(grid.rect()), look.floor);
    if (ruled) {
        Strokes rules(painter, QPen(QColor(0xC4C4C4), 0.02));
        for (int x = 1; x < grid.width(); ++x)
            rules.add(QPoint(x, 0), QPoint(x, grid.height()));
        for (int y = 1; y < grid.height(); ++y)
            rules.add(QPoint(0, y), QPoint(grid.width(), y));
    }
    drawBlockWalls(painter, grid, look.wall);
    forEachCell(grid.rect(), [&](QPoint cell) {
        if (!isFloorOrWall(grid.at(cell)))
            paintTile(painter, Squares::tileBox(cell), grid.tile(cell), look);
    });
    for (const QPoint mark : grid.marks())
        paintMark(painter, Squares::tileBox(mark), look);
    {
        Strokes strokes(painter, thinWallPen(look));
        forEachStretch(
            grid, Direction::Right, [&](QPoint cell) { return (grid.at(cell) & wallBelow) != 0; },
            [&](QPoint first, QPoint last) { strokes.add(first + QPoint(0, 1), last + QPoint(1, 1)); });
        forEachStretch(
            grid, Direction::Down, [&](QPoint cell) { return (grid.at(cell) & wallRight) != 0; },
            [&](QPoint first, QPoint last) { strokes.add(first + QPoint(1, 0), last + QPoint(1, 1)); });
    }
    drawFrameAndBot(painter, maze, look);
}

void drawFrameAndBot(QPainter& painter, const Maze& maze, const Look& look)
{
    painter.setPen(thinWallPen(look));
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
                !near.intersects(spanning(route[first].cell, route[last].cell)))
                continue;
            while (last + 1 < route.size() && near.contains(route[last].cell) && goesStraightOn(last))
                ++last;
            strokes.add(cells.centre(route[first].cell), cells.centre(route[last].cell));
        }
    });
}

} // namespace mw
