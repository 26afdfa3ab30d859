#pragma once

#include "core/grid/Squares.h"

namespace mw {

/// Rows of triangles that point up and down by turns; cell 0,0 points up. Each has the neighbours that a square would,
/// less the one beyond its tip. See Squares for each function.
struct Triangles {
    static constexpr bool pointsUp(QPoint cell) { return ((cell.x() + cell.y()) & 1) == 0; }

    static constexpr std::array upwardSides{Direction::Right, Direction::Down, Direction::Left};
    static constexpr std::array downwardSides{Direction::Up, Direction::Right, Direction::Left};

    static constexpr std::span<const Direction> sides(QPoint cell)
    {
        return pointsUp(cell) ? upwardSides : downwardSides;
    }
    static constexpr QPoint neighbour(QPoint cell, Direction side) { return Squares::neighbour(cell, side); }
    static constexpr Direction back(QPoint cell, Direction side) { return Squares::back(cell, side); }
    /// Both other sides are equally far from straight on, so this is always the one on the right.
    static Direction onward(QPoint cell, Direction side);
    static constexpr WallSlot wallSlot(QPoint cell, Direction side) { return Squares::wallSlot(cell, side); }

    static QSizeF extent(QSize size);
    static QPointF centre(QPoint cell);
    static constexpr qreal tileSide(QPoint /*cell*/) { return 0.8; }
    static qreal degrees(QPoint cell, Direction side);
    static QPointF corner(QPoint cell, Direction side);
    static constexpr qreal bend(QPoint /*cell*/, Direction /*side*/) { return 0; }
    static QPoint cellAt(QPointF place);
    static QList<QRect> cellsNear(const QRectF& area);

    bool operator==(const Triangles&) const = default;
};

} // namespace mw
