#include "ui/drawing/paths/WallPaths.h"

namespace mw {
namespace {

/// On the same line or circle. `next` begins where the edge ends.
template <class Cells>
bool goesStraightOn(const Cells& cells, HalfEdge edge, HalfEdge next)
{
    if constexpr (std::is_same_v<Cells, Triangles>)
        return next.side == edge.side && Triangles::pointsUp(next.cell) == Triangles::pointsUp(edge.cell);
    const qreal radius = cells.bend(edge.cell, edge.side);
    return radius == 0 ? next.side == edge.side : cells.bend(next.cell, next.side) == radius;
}

template <class Cells>
class WallTracer {
public:
    WallTracer(const Cells& cells, WallMap& left, PathSink& sink) : m_cells(cells), m_left(left), m_sink(sink) {}

    void traceAll()
    {
        forEachCell(m_left.cells(), [this](QPoint cell) {
            if (!m_left.ownsAny(cell))
                return;
            for (const Direction side : m_cells.sides(cell)) {
                if (isLeft({cell, side}))
                    traceFrom(headingOnwards({cell, side}));
            }
        });
    }

private:
    bool isLeft(HalfEdge edge) const { return m_left.has(m_cells.wallSlot(edge.cell, edge.side)); }

    /// What lies earlier in reading order has been traced, so a path is longer if it sets out to the right or down.
    HalfEdge headingOnwards(HalfEdge edge) const
    {
        const bool headsBack =
            edge.side == Direction::Down || edge.side == Direction::DownLeft || edge.side == Direction::In;
        return headsBack ? twinOf(m_cells, edge) : edge;
    }

    std::optional<HalfEdge> after(HalfEdge edge) const
    {
        std::optional<HalfEdge> found;
        const HalfEdge wayBack = twinOf(m_cells, edge);
        for (HalfEdge next = nextRoundCell(m_cells, edge); next != wayBack; next = nextRoundCorner(m_cells, next)) {
            if (isLeft(next) && (!found || goesStraightOn(m_cells, edge, next)))
                found = next;
        }
        return found;
    }

    void traceFrom(HalfEdge edge)
    {
        constexpr qreal longestEdge = 1.5;
        m_sink.moveTo(m_cells.corner(edge.cell, edge.side));
        for (int edgesInRow = 1;; ++edgesInRow) {
            m_left.remove(m_cells.wallSlot(edge.cell, edge.side));
            const std::optional<HalfEdge> next = after(edge);
            const qreal radius = m_cells.bend(edge.cell, edge.side);
            const bool isLongArc = radius != 0 && edgesInRow * longestEdge > std::abs(radius);
            if (!next || !goesStraightOn(m_cells, edge, *next) || isLongArc) {
                m_sink.arcTo(m_cells.corner(edge.cell, nextRoundCell(m_cells, edge).side), radius);
                edgesInRow = 0;
            }
            if (!next)
                return;
            edge = *next;
        }
    }

    const Cells& m_cells;
    WallMap& m_left;
    PathSink& m_sink;
};

QPointF unitFrom(QPointF from, QPointF to)
{
    return (to - from) / QLineF(from, to).length();
}

} // namespace

void traceWalls(WallMap walls, PathSink& sink)
{
    walls.shape().visit([&](const auto& cells) { WallTracer(cells, walls, sink).traceAll(); });
}

void forEachWallLoop(const WallMap& walls, const std::function<bool(QPoint)>& isWalkable,
                     const std::function<void(const QList<HalfEdge>&)>& take)
{
    // Each wall is walked twice: once on the side of the cell that owns it, and once on the other.
    std::array left{walls, walls};
    walls.shape().visit([&](const auto& cells) {
        const auto slotOf = [&](HalfEdge edge) { return cells.wallSlot(edge.cell, edge.side); };
        const auto leftFor = [&](HalfEdge edge) -> WallMap& { return left[slotOf(edge).owner == edge.cell ? 0 : 1]; };
        const auto walkFrom = [&](HalfEdge edge) {
            QList<HalfEdge> loop;
            while (leftFor(edge).has(slotOf(edge))) {
                leftFor(edge).remove(slotOf(edge));
                loop.append(edge);
                edge = nextRoundCell(cells, edge);
                while (!walls.has(slotOf(edge)))
                    edge = nextRoundCorner(cells, edge);
            }
            take(loop);
        };
        forEachCell(walls.cells(), [&](QPoint cell) {
            if (!walls.ownsAny(cell))
                return;
            for (const Direction side : cells.sides(cell)) {
                for (const HalfEdge edge : {HalfEdge{cell, side}, twinOf(cells, {cell, side})}) {
                    if (leftFor(edge).has(slotOf(edge)) && isWalkable(edge.cell))
                        walkFrom(edge);
                }
            }
        });
    });
}

void traceLoop(const Shape& shape, const QList<HalfEdge>& loop, PathSink& sink)
{
    sink.moveTo(shape.edge(loop.front().cell, loop.front().side).p1());
    for (qsizetype index = 0; index < loop.size(); ++index) {
        const auto [cell, side] = loop[index];
        const qreal radius = shape.bend(cell, side);
        const auto goesOn = [&](const auto& cells) { return goesStraightOn(cells, loop[index], loop[index + 1]); };
        if (radius != 0 || index + 1 == loop.size() || !shape.visit(goesOn))
            sink.arcTo(shape.edge(cell, side).p2(), radius);
    }
    sink.close();
}

void traceLoopAtDistance(const Shape& shape, const QList<HalfEdge>& loop, qreal distance, PathSink& sink)
{
    QList<QPointF> points;
    for (const auto& [cell, side] : loop) {
        const QLineF edge = shape.edge(cell, side);
        points += pointsOnArc(edge.p1(), edge.p2(), shape.bend(cell, side));
    }
    bool isFirst = true;
    const auto add = [&](QPointF point) {
        isFirst ? sink.moveTo(point) : sink.lineTo(point);
        isFirst = false;
    };
    const auto rightOf = [](QPointF way) { return QPointF(-way.y(), way.x()); };
    for (qsizetype index = 0; index < points.size(); ++index) {
        const QPointF corner = points[index];
        const QPointF in = unitFrom(points[(index + points.size() - 1) % points.size()], corner);
        const QPointF out = unitFrom(corner, points[(index + 1) % points.size()]);
        const qreal cosine = QPointF::dotProduct(in, out);
        // Round the end of a wall, or a sharp corner of one, the two edges would meet far away or never.
        if (cosine < -0.1 && QPointF::dotProduct(rightOf(in), out) < 0.1) {
            add(corner + (rightOf(in) + in * 0.5) * distance);
            add(corner + (rightOf(out) - out * 0.5) * distance);
        } else if (cosine < 1 - 1e-9) {
            add(corner + (rightOf(in) + rightOf(out)) * distance / (1 + cosine));
        }
    }
    sink.close();
}

} // namespace mw
