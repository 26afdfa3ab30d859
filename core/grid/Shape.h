#pragma once

#include "core/grid/Hexagons.h"
#include "core/grid/Rings.h"
#include "core/grid/Squares.h"
#include "core/grid/Triangles.h"

#include <QLineF>

#include <variant>

namespace mw {

/// In the order of Shape's alternatives.
enum class ShapeKind : std::uint8_t { Square, Hex, Triangle, Circle };
inline constexpr Names<ShapeKind, 4> shapeNames{{"square", "hex", "triangle", "circle"}};

/// "hexagons"
QString shapeWord(ShapeKind kind);

/// The side that many further round the cell, clockwise. `cells` is an alternative of Shape.
template <class Cells>
Direction nextSideIn(const Cells& cells, QPoint cell, Direction side, int turns)
{
    if constexpr (std::is_same_v<Cells, Squares>) {
        return turned(side, turns);
    } else {
        const std::span<const Direction> sides = cells.sides(cell);
        const auto count = std::ssize(sides);
        return sides[(std::ranges::find(sides, side) - sides.begin() + turns + count) % count];
    }
}

/// How the cells of a grid lie: which are neighbours, and where each is drawn. A cell is always named by two numbers.
/// Squares shows what an alternative must offer.
class Shape {
public:
    Shape() = default;
    /// Of a grid with that many rows.
    Shape(ShapeKind kind, int rows);

    /// Calls `work` with the alternative itself. Work on many cells goes through this, so that the choice is made once
    /// and the loop is compiled for each shape.
    template <class Work>
    decltype(auto) visit(const Work& work) const
    {
        if (const auto* squares = std::get_if<Squares>(&m_kind)) [[likely]]
            return work(*squares);
        return std::visit(work, m_kind);
    }

    ShapeKind kind() const { return static_cast<ShapeKind>(m_kind.index()); }
    /// Rows, columns and straight lines exist only then.
    bool isSquare() const { return kind() == ShapeKind::Square; }
    /// How many cells that row has, in a grid of that width. Only the rings of a circle leave some of it unused.
    int cellsInRow(int row, int width) const;

    // These are for a question about one cell.

    std::span<const Direction> sides(QPoint cell) const
    {
        return visit([&](const auto& kind) { return kind.sides(cell); });
    }
    QPoint neighbour(QPoint cell, Direction side) const
    {
        return isSquare() ? Squares::neighbour(cell, side) : anyNeighbour(cell, side);
    }
    Direction back(QPoint cell, Direction side) const
    {
        return visit([&](const auto& kind) { return kind.back(cell, side); });
    }
    Direction nextSide(QPoint cell, Direction side, int turns) const
    {
        return isSquare() ? turned(side, turns) : anyNextSide(cell, side, turns);
    }
    /// That side or, where the cell has none such, its first. A bot that is put somewhere faces this.
    Direction keptSide(QPoint cell, Direction side) const;
    /// The side that looks most nearly up, right, down or left. A tie goes clockwise.
    Direction sideToward(QPoint cell, Direction way) const { return isSquare() ? way : nearestToWay(cell, way); }
    /// Nothing where they are no neighbours.
    std::optional<Direction> sideBetween(QPoint from, QPoint to) const;
    WallSlot wallSlot(QPoint cell, Direction side) const;

    QSizeF extent(QSize size) const;
    QPointF centre(QPoint cell) const
    {
        return visit([&](const auto& kind) { return kind.centre(cell); });
    }
    /// The square in which the cell's tile is drawn.
    QRectF tileBox(QPoint cell) const;
    qreal degrees(QPoint cell, Direction side) const;
    /// Clockwise round the cell. Of an arc, this is the chord.
    QLineF edge(QPoint cell, Direction side) const;
    qreal bend(QPoint cell, Direction side) const;
    /// Halfway along the side itself.
    QPointF middleOfSide(QPoint cell, Direction side) const;
    QPoint cellAt(QPointF place) const
    {
        return visit([&](const auto& kind) { return kind.cellAt(place); });
    }
    /// Of the cell in which the place lies.
    Direction nearestSide(QPointF place) const;
    QList<QRect> cellsNear(const QRectF& area) const;

    bool operator==(const Shape&) const = default;

private:
    // These are out of line, so that what a run on squares calls stays small.
    QPoint anyNeighbour(QPoint cell, Direction side) const;
    Direction anyNextSide(QPoint cell, Direction side, int turns) const;
    Direction nearestToWay(QPoint cell, Direction way) const;

    std::variant<Squares, Hexagons, Triangles, Rings> m_kind;
};

} // namespace mw
