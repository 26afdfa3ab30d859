#include "core/grid/Triangles.h"

#include <QtMath>

#include <numbers>

namespace mw {

namespace {

constexpr qreal halfBase = std::numbers::sqrt3 / 2;
constexpr qreal rowHeight = 1.5;

int numberOfSide(QPoint cell, Direction side)
{
    const auto sides = Triangles::sides(cell);
    return static_cast<int>(std::ranges::find(sides, side) - sides.begin()) % 3;
}

} // namespace

Direction Triangles::onward(QPoint cell, Direction side)
{
    const QPoint next = neighbour(cell, side);
    return sides(next)[(numberOfSide(next, back(cell, side)) + 2) % 3];
}

QSizeF Triangles::extent(QSize size)
{
    return {(size.width() + 1) * halfBase, size.height() * rowHeight};
}

QPointF Triangles::centre(QPoint cell)
{
    return {(cell.x() + 1) * halfBase, cell.y() * rowHeight + (pointsUp(cell) ? 1 : 0.5)};
}

qreal Triangles::degrees(QPoint cell, Direction side)
{
    return (pointsUp(cell) ? 60 : 0) + 120.0 * numberOfSide(cell, side);
}

QPointF Triangles::corner(QPoint cell, Direction side)
{
    constexpr std::array upward{QPoint(1, 0), QPoint(2, 1), QPoint(0, 1)};
    constexpr std::array downward{QPoint(0, 0), QPoint(2, 0), QPoint(1, 1)};
    const QPoint post = cell + (pointsUp(cell) ? upward : downward)[numberOfSide(cell, side)];
    return {post.x() * halfBase, post.y() * rowHeight};
}

QPoint Triangles::cellAt(QPointF place)
{
    // Each half base of a row is shared by two cells, and the left side of the second one parts them.
    const QPointF scaled(place.x() / halfBase, place.y() / rowHeight);
    const QPoint second = Squares::cellAt(scaled);
    const QPointF within = scaled - second;
    const bool isInSecond = within.x() >= (pointsUp(second) ? 1 - within.y() : within.y());
    return isInSecond ? second : second - QPoint(1, 0);
}

QList<QRect> Triangles::cellsNear(const QRectF& area)
{
    return {QRect(cellAt(area.topLeft()), cellAt(area.bottomRight())).adjusted(-1, 0, 1, 0)};
}

} // namespace mw
