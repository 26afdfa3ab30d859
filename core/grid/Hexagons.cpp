#include "core/grid/Hexagons.h"

#include <QLineF>
#include <QtMath>

#include <numbers>

namespace mw {

namespace {

constexpr qreal cornerRadius = std::numbers::inv_sqrt3;
constexpr qreal rowPitch = 1.5 * cornerRadius;

} // namespace

WallSlot Hexagons::wallSlot(QPoint cell, Direction side)
{
    const int number = numberOf(side);
    const bool isOwn = number >= 1 && number <= 3;
    return {isOwn ? cell : neighbour(cell, side), static_cast<WallSlot::Number>((number + 2) % 3)};
}

QSizeF Hexagons::extent(QSize size)
{
    return {size.width() + (size.height() > 1 ? 0.5 : 0), (size.height() - 1) * rowPitch + 2 * cornerRadius};
}

QPointF Hexagons::centre(QPoint cell)
{
    return {cell.x() + ((cell.y() & 1) != 0 ? 1 : 0.5), cell.y() * rowPitch + cornerRadius};
}

QPointF Hexagons::corner(QPoint cell, Direction side)
{
    constexpr qreal half = cornerRadius / 2;
    static constexpr std::array corners{QPointF(0, -cornerRadius), QPointF(0.5, -half), QPointF(0.5, half),
                                        QPointF(0, cornerRadius),  QPointF(-0.5, half), QPointF(-0.5, -half)};
    return centre(cell) + corners[numberOf(side)];
}

QPoint Hexagons::cellAt(QPointF place)
{
    const auto nearestIn = [&](int row) { return QPoint(qFloor(place.x() - ((row & 1) != 0 ? 0.5 : 0)), row); };
    const auto squaredDistanceTo = [&](QPoint cell) {
        return QPointF::dotProduct(place - centre(cell), place - centre(cell));
    };
    const QPoint above = nearestIn(qFloor((place.y() - cornerRadius) / rowPitch));
    const QPoint below = nearestIn(above.y() + 1);
    return squaredDistanceTo(above) <= squaredDistanceTo(below) ? above : below;
}

QList<QRect> Hexagons::cellsNear(const QRectF& area)
{
    return {QRect(cellAt(area.topLeft()), cellAt(area.bottomRight())).adjusted(-1, -1, 1, 1)};
}

} // namespace mw
