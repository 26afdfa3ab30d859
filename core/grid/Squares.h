#pragma once

#include "core/grid/Direction.h"
#include "core/grid/Tile.h"
#include "core/grid/WallSlot.h"

#include <QRectF>

#include <cmath>
#include <span>

namespace mw {

/// The square grid, as one alternative of Shape. All of it holds for cells beyond the grid's border too.
struct Squares {
    // Neighbours.

    /// Clockwise.
    static constexpr std::span<const Direction> sides(QPoint /*cell*/) { return directions; }
    static constexpr QPoint neighbour(QPoint cell, Direction side) { return cell + offset(side); }
    /// The neighbour's side that leads back to the cell.
    static constexpr Direction back(QPoint /*cell*/, Direction side) { return opposite(side); }
    /// The side of the neighbour that lies straight on, for a bot that leaves the cell by this one.
    static constexpr Direction onward(QPoint /*cell*/, Direction side) { return side; }

    /// The thin wall between two cells belongs to the upper or left of them.
    static constexpr WallSlot wallSlot(QPoint cell, Direction side)
    {
        const bool isOwn = side == Direction::Right || side == Direction::Down;
        return {isOwn ? cell : cell + offset(side), offset(side).x() != 0 ? WallSlot::First : WallSlot::Second};
    }

    /// The same, where both cells are at hand.
    static constexpr bool thinWallBetween(Cell from, Cell to, Direction side)
    {
        // A byte for each Direction, which spares a branch.
        constexpr unsigned ownBits = wallRight << 8 | wallBelow << 16;
        constexpr unsigned neighbourBits = wallBelow | static_cast<unsigned>(wallRight) << 24;
        const int shift = static_cast<int>(side) * 8;
        return ((from & (ownBits >> shift)) | (to & (neighbourBits >> shift))) != 0;
    }

    // Geometry. In every shape, the middles of two neighbours are about one unit apart.

    /// Of a whole grid of that size, from 0,0.
    static QSizeF extent(QSize size) { return size; }
    static QPointF centre(QPoint cell) { return QPointF(cell) + QPointF(0.5, 0.5); }
    /// Of the square in which the cell's tile is drawn.
    static constexpr qreal tileSide(QPoint /*cell*/) { return 1; }
    /// Clockwise from up.
    static constexpr qreal degrees(QPoint /*cell*/, Direction side) { return static_cast<int>(side) * 90.0; }

    /// Where the side begins, going clockwise round the cell.
    static QPointF corner(QPoint cell, Direction side)
    {
        constexpr std::array corners{QPoint(0, 0), QPoint(1, 0), QPoint(1, 1), QPoint(0, 1)};
        return cell + corners[static_cast<std::size_t>(side)];
    }
    /// The radius of a side that is an arc: positive where it bulges out of the cell. 0 for a straight one.
    static constexpr qreal bend(QPoint /*cell*/, Direction /*side*/) { return 0; }

    static QPoint cellAt(QPointF place)
    {
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }
    /// They hold every cell that reaches into the area, and few others.
    static QList<QRect> cellsNear(const QRectF& area)
    {
        return {QRect(cellAt(area.topLeft()), cellAt(area.bottomRight()))};
    }

    bool operator==(const Squares&) const = default;
};

} // namespace mw
