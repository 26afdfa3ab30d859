#pragma once

#include "core/grid/Direction.h"
#include "core/grid/Tile.h"

#include <QLineF>
#include <QRectF>
#include <cmath>

namespace mw {

/// The square grid, as one alternative of Shape. A place is a point in units of one cell.
struct Squares {
    // Neighbours.

    static constexpr const std::array<Direction, 4>& sides(QPoint /*cell*/) { return directions; }
    static constexpr QPoint neighbour(QPoint cell, Direction side) { return cell + offset(side); }
    /// The side that many further round, clockwise.
    static constexpr Direction nextSide(QPoint /*cell*/, Direction side, int turns) { return turned(side, turns); }
    /// The side of the neighbour that lies straight on, for a bot that leaves the cell by this one.
    static constexpr Direction onward(QPoint /*cell*/, Direction side) { return side; }

    /// The thin wall between two cells belongs to the upper or left of them.
    static constexpr bool thinWallBetween(Cell from, Cell to, Direction side)
    {
        // A byte for each Direction, which spares a branch.
        constexpr unsigned ownBits = wallRight << 8 | wallBelow << 16;
        constexpr unsigned neighbourBits = wallBelow | static_cast<unsigned>(wallRight) << 24;
        const int shift = static_cast<int>(side) * 8;
        return ((from & (ownBits >> shift)) | (to & (neighbourBits >> shift))) != 0;
    }

    // Geometry.

    static QPointF centre(QPoint cell) { return QPointF(cell) + QPointF(0.5, 0.5); }
    /// The square in which the cell's tile is drawn.
    static QRectF tileBox(QPoint cell) { return {QPointF(cell), QSizeF(1, 1)}; }
    /// Clockwise from up.
    static constexpr qreal degrees(QPoint /*cell*/, Direction side) { return static_cast<int>(side) * 90.0; }

    static QLineF edge(QPoint cell, Direction side)
    {
        const QPointF middle = centre(cell) + QPointF(offset(side)) / 2;
        const QPointF half = QPointF(offset(turned(side, 1))) / 2;
        return {middle - half, middle + half};
    }

    static QPoint cellAt(QPointF place)
    {
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }

    /// Of the cell in which the place lies.
    static Direction nearestSide(QPointF place)
    {
        const QPointF fromCentre = place - centre(cellAt(place));
        if (std::abs(fromCentre.x()) > std::abs(fromCentre.y()))
            return fromCentre.x() > 0 ? Direction::Right : Direction::Left;
        return fromCentre.y() > 0 ? Direction::Down : Direction::Up;
    }

    bool operator==(const Squares&) const = default;
};

} // namespace mw
