#include "core/grid/Shape.h"

namespace mw {

QString shapeWord(ShapeKind kind)
{
    return std::array{Text::tr("squares"), Text::tr("hexagons"), Text::tr("triangles"),
                      Text::tr("rings")}[static_cast<std::size_t>(kind)];
}

Shape::Shape(ShapeKind kind, int rows)
{
    if (kind == ShapeKind::Hex)
        m_kind = Hexagons();
    else if (kind == ShapeKind::Triangle)
        m_kind = Triangles();
    else if (kind == ShapeKind::Circle)
        m_kind = Rings(rows);
}

int Shape::cellsInRow(int row, int width) const
{
    const auto* rings = std::get_if<Rings>(&m_kind);
    return rings ? rings->cellsIn(row) : width;
}

Direction Shape::keptSide(QPoint cell, Direction side) const
{
    const std::span<const Direction> own = sides(cell);
    return std::ranges::find(own, side) != own.end() ? side : own.front();
}

QPoint Shape::anyNeighbour(QPoint cell, Direction side) const
{
    return visit([&](const auto& kind) { return kind.neighbour(cell, side); });
}

Direction Shape::anyNextSide(QPoint cell, Direction side, int turns) const
{
    return visit([&](const auto& kind) { return nextSideIn(kind, cell, side, turns); });
}

Direction Shape::nearestToWay(QPoint cell, Direction way) const
{
    constexpr qreal clockwiseBias = 0.01;
    return std::ranges::min(sides(cell), {}, [&](Direction side) {
        return std::abs(std::remainder(degrees(cell, side) - Squares::degrees(cell, way) - clockwiseBias, 360));
    });
}

std::optional<Direction> Shape::sideBetween(QPoint from, QPoint to) const
{
    for (const Direction side : sides(from)) {
        if (neighbour(from, side) == to)
            return side;
    }
    return std::nullopt;
}

WallSlot Shape::wallSlot(QPoint cell, Direction side) const
{
    return visit([&](const auto& kind) { return kind.wallSlot(cell, side); });
}

QSizeF Shape::extent(QSize size) const
{
    return visit([&](const auto& kind) { return kind.extent(size); });
}

QRectF Shape::tileBox(QPoint cell) const
{
    const qreal side = visit([&](const auto& kind) { return kind.tileSide(cell); });
    return {centre(cell) - QPointF(side, side) / 2, QSizeF(side, side)};
}

qreal Shape::degrees(QPoint cell, Direction side) const
{
    return visit([&](const auto& kind) { return kind.degrees(cell, keptSide(cell, side)); });
}

QLineF Shape::edge(QPoint cell, Direction side) const
{
    return visit([&](const auto& kind) {
        return QLineF(kind.corner(cell, side), kind.corner(cell, nextSideIn(kind, cell, side, 1)));
    });
}

qreal Shape::bend(QPoint cell, Direction side) const
{
    return visit([&](const auto& kind) { return kind.bend(cell, side); });
}

QPointF Shape::middleOfSide(QPoint cell, Direction side) const
{
    const QLineF chord = edge(cell, side);
    const qreal radius = bend(cell, side);
    if (radius == 0)
        return chord.center();
    const qreal bulge = radius - std::copysign(std::sqrt(radius * radius - std::pow(chord.length() / 2, 2)), radius);
    return chord.center() + QPointF(chord.dy(), -chord.dx()) * bulge / chord.length();
}

Direction Shape::nearestSide(QPointF place) const
{
    const QPoint cell = cellAt(place);
    return std::ranges::min(sides(cell), {},
                            [&](Direction side) { return QLineF(place, middleOfSide(cell, side)).length(); });
}

QList<QRect> Shape::cellsNear(const QRectF& area) const
{
    return visit([&](const auto& kind) { return kind.cellsNear(area); });
}

} // namespace mw
