#pragma once

#include "core/grid/Direction.h"
#include "core/grid/WallSlot.h"

#include <QRectF>

#include <span>

namespace mw {

/// Rows of hexagons that stand on a corner. Odd rows lie half a cell further right. See Squares for each function.
struct Hexagons {
    static constexpr std::array allSides{Direction::UpRight,  Direction::Right, Direction::DownRight,
                                         Direction::DownLeft, Direction::Left,  Direction::UpLeft};

    /// Its place in `allSides`.
    static constexpr int numberOf(Direction side)
    {
        constexpr std::array<int, directionNames.spellings.size()> numbers{0, 1, 0, 4, 0, 2, 3, 5};
        return numbers[static_cast<std::size_t>(side)];
    }

    static constexpr std::span<const Direction> sides(QPoint /*cell*/) { return allSides; }
    static constexpr QPoint neighbour(QPoint cell, Direction side)
    {
        constexpr std::array steps{QPoint(0, -1), QPoint(1, 0),  QPoint(0, 1),
                                   QPoint(-1, 1), QPoint(-1, 0), QPoint(-1, -1)};
        const QPoint step = steps[numberOf(side)];
        return cell + step + QPoint(step.y() != 0 ? cell.y() & 1 : 0, 0);
    }
    static constexpr Direction back(QPoint /*cell*/, Direction side) { return allSides[(numberOf(side) + 3) % 6]; }
    static constexpr Direction onward(QPoint /*cell*/, Direction side) { return side; }
    /// A cell owns the walls to its right, its lower right and its lower left.
    static WallSlot wallSlot(QPoint cell, Direction side);

    static QSizeF extent(QSize size);
    static QPointF centre(QPoint cell);
    static constexpr qreal tileSide(QPoint /*cell*/) { return 0.8; }
    static constexpr qreal degrees(QPoint /*cell*/, Direction side) { return 30 + 60.0 * numberOf(side); }
    static QPointF corner(QPoint cell, Direction side);
    static constexpr qreal bend(QPoint /*cell*/, Direction /*side*/) { return 0; }
    static QPoint cellAt(QPointF place);
    static QList<QRect> cellsNear(const QRectF& area);

    bool operator==(const Hexagons&) const = default;
};

} // namespace mw
