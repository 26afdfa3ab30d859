#pragma once

#include "core/grid/Direction.h"
#include "core/grid/WallSlot.h"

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
    /// Whether its cells have two outer neighbours each.
    bool forks(int ring) const { return cellsIn(ring + 1) > cellsIn(ring); }
    QPointF middle() const;
    /// `turns` run clockwise from up, and 1 is all the way round.
    QPointF pointAt(qreal radius, qreal turns) const;
    qreal turnsTo(QPointF place) const;

    int m_count;
};

} // namespace mw
