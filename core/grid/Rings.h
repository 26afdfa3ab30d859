#pragma once

#include "core/base/Limits.h"
#include "core/grid/Hexagons.h"

#include <QRectF>

#include <span>

namespace mw {

/// A circle. Row 0 has only the centre, and each further row is a ring, whose cells count clockwise from the top. A
/// ring has as many cells as the one inside it, or twice as many where they would grow too long. See Squares for each
/// function.
class Rings {
public:
    /// The centre counts as one.
    explicit Rings(int count) : m_count(count) {}

    /// Rings beyond the last are like the last. Files and seeds depend on these numbers.
    int cellsIn(int ring) const;
    QSize gridSize() const { return {cellsIn(m_count - 1), m_count}; }

    std::span<const Direction> sides(QPoint cell) const;
    QPoint neighbour(QPoint cell, Direction side) const;
    Direction back(QPoint cell, Direction side) const;
    Direction onward(QPoint cell, Direction side) const;
    /// A cell owns its clockwise wall and its inner one.
    WallSlot wallSlot(QPoint cell, Direction side) const;

    QSizeF extent(QSize size) const;
    QPointF centre(QPoint cell) const;
    qreal tileSide(QPoint cell) const;
    qreal degrees(QPoint cell, Direction side) const;
    QPointF corner(QPoint cell, Direction side) const;
    qreal bend(QPoint cell, Direction side) const;
    QPoint cellAt(QPointF place) const;
    QList<QRect> cellsNear(const QRectF& area) const;

    bool operator==(const Rings&) const = default;

private:
    static constexpr std::array plainSides{Direction::Out, Direction::Clockwise, Direction::In,
                                           Direction::Anticlockwise};
    static constexpr std::array forkedSides{Direction::Out, Direction::OutRight, Direction::Clockwise, Direction::In,
                                            Direction::Anticlockwise};
    static const std::array<std::int16_t, limits::rings> ringSizes;

    /// Whether its cells have two outer neighbours each.
    bool forks(int ring) const { return cellsIn(ring + 1) > cellsIn(ring); }
    QPointF middle() const;
    /// `turns` run clockwise from up, and 1 is all the way round.
    QPointF pointAt(qreal radius, qreal turns) const;
    qreal turnsTo(QPointF place) const;

    int m_count;
};

// Generators and tracers call these for every wall.

inline int Rings::cellsIn(int ring) const
{
    return ringSizes[std::clamp(ring, 0, m_count - 1)];
}

inline std::span<const Direction> Rings::sides(QPoint cell) const
{
    if (cell.y() == 0)
        return Hexagons::allSides;
    if (forks(cell.y()))
        return forkedSides;
    return plainSides;
}

inline QPoint Rings::neighbour(QPoint cell, Direction side) const
{
    const int ring = cell.y();
    if (ring == 0)
        return {Hexagons::numberOf(side), 1};
    const int last = cellsIn(ring) - 1;
    switch (side) {
    case Direction::Clockwise: return {cell.x() == last ? 0 : cell.x() + 1, ring};
    case Direction::Anticlockwise: return {cell.x() == 0 ? last : cell.x() - 1, ring};
    case Direction::In: return {ring == 1 ? 0 : cell.x() / (forks(ring - 1) ? 2 : 1), ring - 1};
    default: return {forks(ring) ? cell.x() * 2 + (side == Direction::OutRight ? 1 : 0) : cell.x(), ring + 1};
    }
}

inline Direction Rings::back(QPoint cell, Direction side) const
{
    if (side == Direction::Clockwise || side == Direction::Anticlockwise)
        return side == Direction::Clockwise ? Direction::Anticlockwise : Direction::Clockwise;
    if (side != Direction::In)
        return Direction::In;
    if (cell.y() == 1)
        return Hexagons::allSides[cell.x() % mostSides];
    return forks(cell.y() - 1) && cell.x() % 2 == 1 ? Direction::OutRight : Direction::Out;
}

inline Direction Rings::onward(QPoint cell, Direction side) const
{
    if (back(cell, side) == Direction::In)
        return forks(cell.y() + 1) ? Direction::OutRight : Direction::Out;
    return side == Direction::In && cell.y() == 1 ? Hexagons::back({}, back(cell, side)) : side;
}

inline WallSlot Rings::wallSlot(QPoint cell, Direction side) const
{
    const bool isOwn = side == Direction::Clockwise || side == Direction::In;
    return {isOwn ? cell : neighbour(cell, side),
            side == Direction::Clockwise || side == Direction::Anticlockwise ? WallSlot::First : WallSlot::Second};
}

} // namespace mw
