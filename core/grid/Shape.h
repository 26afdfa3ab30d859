#pragma once

#include "core/grid/Squares.h"

#include <variant>

namespace mw {

/// How the cells of a grid lie: which are neighbours, and where each is drawn. A cell is always named by two numbers,
/// and its sides by Directions that count clockwise. Squares shows what an alternative must offer.
class Shape {
public:
    /// Calls `work` with the alternative itself. Work on many cells goes through this, so that the choice is made once
    /// and the loop is compiled for each shape.
    template <class Work>
    decltype(auto) visit(const Work& work) const
    {
        return std::visit(work, m_kind);
    }

    /// Rows, columns and straight lines exist only then.
    bool isSquare() const { return std::holds_alternative<Squares>(m_kind); }

    // These are for a question about one cell.

    QPoint neighbour(QPoint cell, Direction side) const
    {
        return visit([&](const auto& kind) { return kind.neighbour(cell, side); });
    }
    Direction nextSide(QPoint cell, Direction side, int turns) const
    {
        return visit([&](const auto& kind) { return kind.nextSide(cell, side, turns); });
    }
    bool thinWallBetween(Cell from, Cell to, Direction side) const
    {
        return visit([&](const auto& kind) { return kind.thinWallBetween(from, to, side); });
    }
    QPointF centre(QPoint cell) const
    {
        return visit([&](const auto& kind) { return kind.centre(cell); });
    }
    QRectF tileBox(QPoint cell) const
    {
        return visit([&](const auto& kind) { return kind.tileBox(cell); });
    }
    qreal degrees(QPoint cell, Direction side) const
    {
        return visit([&](const auto& kind) { return kind.degrees(cell, side); });
    }
    QLineF edge(QPoint cell, Direction side) const
    {
        return visit([&](const auto& kind) { return kind.edge(cell, side); });
    }
    QPoint cellAt(QPointF place) const
    {
        return visit([&](const auto& kind) { return kind.cellAt(place); });
    }
    Direction nearestSide(QPointF place) const
    {
        return visit([&](const auto& kind) { return kind.nearestSide(place); });
    }

    bool operator==(const Shape&) const = default;

private:
    std::variant<Squares> m_kind;
};

} // namespace mw
