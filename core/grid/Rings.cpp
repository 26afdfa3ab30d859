#include "core/grid/Rings.h"

#include <QLineF>
#include <QtMath>

namespace mw {

namespace {

using enum Direction;

constexpr qreal centreRadius = 0.7;

qreal outerRadiusOf(int ring)
{
    return ring + centreRadius;
}

int ringAt(qreal radius)
{
    return std::max(qCeil(radius - centreRadius), 0);
}

} // namespace

/// A ring is one unit wide, and its cells are from 0.73 to 1.45 units long.
constinit const std::array<std::int16_t, limits::rings> Rings::ringSizes = [] {
    std::array<std::int16_t, limits::rings> sizes{1, 6};
    for (int ring = 2; ring < limits::rings; ++ring) {
        const bool wouldBeTooLong = (10 * ring + 2) * 628 > sizes[ring - 1] * 1450;
        sizes[ring] = static_cast<std::int16_t>(sizes[ring - 1] * (wouldBeTooLong ? 2 : 1));
    }
    return sizes;
}();

QPointF Rings::middle() const
{
    return QPointF(1, 1) * outerRadiusOf(m_count - 1);
}

QPointF Rings::pointAt(qreal radius, qreal turns) const
{
    return middle() + QPointF(std::sin(turns * 2 * M_PI), -std::cos(turns * 2 * M_PI)) * radius;
}

qreal Rings::turnsTo(QPointF place) const
{
    const qreal turns = std::atan2(place.x() - middle().x(), middle().y() - place.y()) / (2 * M_PI);
    return turns < 0 ? turns + 1 : turns;
}

QSizeF Rings::extent(QSize) const
{
    return QSizeF(2, 2) * outerRadiusOf(m_count - 1);
}

QPointF Rings::centre(QPoint cell) const
{
    return cell.y() == 0 ? middle() : pointAt(outerRadiusOf(cell.y()) - 0.5, (cell.x() + 0.5) / cellsIn(cell.y()));
}

qreal Rings::tileSide(QPoint cell) const
{
    const qreal length = 2 * M_PI * (outerRadiusOf(cell.y()) - 0.5) / cellsIn(cell.y());
    return 0.8 * std::min(length, 1.0);
}

qreal Rings::degrees(QPoint cell, Direction side) const
{
    if (cell.y() == 0)
        return Hexagons::degrees(cell, side);
    const qreal outwards = 360 * (cell.x() + 0.5) / cellsIn(cell.y());
    constexpr qreal halfFork = 25;
    switch (side) {
    case Clockwise: return outwards + 90;
    case In: return outwards + 180;
    case Anticlockwise: return outwards + 270;
    case OutRight: return outwards + halfFork;
    default: return forks(cell.y()) ? outwards - halfFork : outwards;
    }
}

QPointF Rings::corner(QPoint cell, Direction side) const
{
    if (cell.y() == 0)
        return pointAt(centreRadius, Hexagons::numberOf(side) / 6.0);
    const qreal along = side == Clockwise || side == In ? 1 : side == OutRight ? 0.5 : 0;
    const bool isInner = side == In || side == Anticlockwise;
    return pointAt(outerRadiusOf(cell.y()) - (isInner ? 1 : 0), (cell.x() + along) / cellsIn(cell.y()));
}

qreal Rings::bend(QPoint cell, Direction side) const
{
    if (side == Clockwise || side == Anticlockwise)
        return 0;
    return side == In ? -outerRadiusOf(cell.y() - 1) : outerRadiusOf(cell.y());
}

QPoint Rings::cellAt(QPointF place) const
{
    const QPointF fromMiddle = place - middle();
    const int ring = ringAt(std::sqrt(QPointF::dotProduct(fromMiddle, fromMiddle)));
    return {std::min(static_cast<int>(turnsTo(place) * cellsIn(ring)), cellsIn(ring) - 1), ring};
}

QList<QRect> Rings::cellsNear(const QRectF& area) const
{
    const QPointF nearest(std::clamp(middle().x(), area.left(), area.right()),
                          std::clamp(middle().y(), area.top(), area.bottom()));
    const qreal least = QLineF(middle(), nearest).length();
    const qreal bearing = turnsTo(area.center());
    qreal most = 0;
    qreal spread = least > 0 ? 0 : 0.5;
    for (const QPointF place : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()}) {
        most = std::max(most, QLineF(middle(), place).length());
        spread = std::max(spread, std::abs(std::remainder(turnsTo(place) - bearing, 1)));
    }

    QList<QRect> found;
    for (int ring = ringAt(least); ring <= std::min(ringAt(most), m_count); ++ring) {
        const int cells = cellsIn(ring);
        const int first = qFloor((bearing - spread) * cells);
        const int count = std::min(qFloor((bearing + spread) * cells) - first + 1, cells);
        const int from = (first + cells) % cells;
        found.append({from, ring, std::min(count, cells - from), 1});
        if (from + count > cells)
            found.append({0, ring, from + count - cells, 1});
    }
    return found;
}

} // namespace mw
