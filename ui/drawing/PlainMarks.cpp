#include "ui/drawing/PlainMarks.h"

#include "ui/drawing/TileArt.h"

#include <QTransform>

namespace mw {
namespace {

/// In a large maze, an arrow of one cell would be lost.
qreal arrowLengthFor(const Grid& grid)
{
    return std::max({grid.extent().width() / 32, grid.extent().height() / 32, 0.7});
}

/// From the middle of the gap, one unit outwards.
QLineF wayOutThrough(const Shape& shape, const Gap& gap)
{
    const QLineF outwards = shape.edge(gap.cell, gap.side).normalVector().unitVector();
    return outwards.translated(shape.middleOfSide(gap.cell, gap.side) - outwards.p1());
}

void tracePolygon(const QPolygonF& polygon, PathSink& sink)
{
    sink.moveTo(polygon.front());
    for (const QPointF corner : polygon.sliced(1))
        sink.lineTo(corner);
    sink.close();
}

void traceDot(QPointF centre, qreal radius, PathSink& sink)
{
    sink.moveTo(centre + QPointF(offset(Direction::Left)) * radius);
    for (const Direction way : directions)
        sink.arcTo(centre + QPointF(offset(way)) * radius, radius);
    sink.close();
}

/// Takes the points of a route, and leaves out those on a straight line.
class RouteLine {
public:
    RouteLine(const Shape& shape, PathSink& sink) : m_shape(shape), m_sink(sink) {}

    void trace(std::span<const Waypoint> walk, std::optional<QPointF> wayIn, std::optional<QPointF> wayOut)
    {
        const auto centreAt = [&](std::size_t index) { return m_shape.centre(walk[index].cell); };
        const auto doorAfter = [&](std::size_t index) {
            const std::optional<Direction> side = m_shape.sideBetween(walk[index].cell, walk[index + 1].cell);
            return side ? m_shape.middleOfSide(walk[index].cell, *side) : centreAt(index);
        };
        m_sink.moveTo(wayIn.value_or(centreAt(0)));
        for (std::size_t index = 0; index + 1 < walk.size(); ++index) {
            // In other shapes, a line from middle to middle would zigzag, and graze the walls.
            if (m_shape.kind() == ShapeKind::Triangle)
                m_sink.lineTo(doorAfter(index));
            else if (!m_shape.isSquare())
                m_sink.curveTo(centreAt(index), doorAfter(index));
            else if (index == 0 || directionOf(walk[index].cell - walk[index - 1].cell) !=
                                       directionOf(walk[index + 1].cell - walk[index].cell))
                m_sink.lineTo(centreAt(index));
        }
        const QPointF last = centreAt(walk.size() - 1);
        if (m_shape.isSquare() || !wayOut)
            m_sink.lineTo(last);
        if (wayOut)
            m_shape.isSquare() ? m_sink.lineTo(*wayOut) : m_sink.curveTo(last, *wayOut);
    }

private:
    const Shape& m_shape;
    PathSink& m_sink;
};

} // namespace

QPolygonF arrowAt(const Grid& grid, const Gap& gap)
{
    constexpr qreal clearance = 0.2;
    const QPolygonF arrow({{0.5, 0}, {0, 0.32}, {0, 0.1}, {-0.5, 0.1}, {-0.5, -0.1}, {0, -0.1}, {0, -0.32}});
    const QLineF wayOut = wayOutThrough(grid.shape(), gap);
    const qreal length = arrowLengthFor(grid);
    const QPointF middle = wayOut.pointAt(clearance + length / 2);
    const qreal degrees = (grid.tile(gap.end) == Tile::Start ? 180 : 0) - wayOut.angle();
    return QTransform().translate(middle.x(), middle.y()).rotate(degrees).scale(length, length).map(arrow);
}

void plotEndSigns(Plotter& plotter, const Grid& grid, const QList<Gap>& gaps, const QColor& colour)
{
    const Shape& shape = grid.shape();
    const QList<QPoint> ends = grid.positions(Tile::Start, 1) + grid.positions(Tile::Goal);
    plotter.fill(colour, [&](PathSink& sink) {
        // The gaps come in the order of their ends.
        auto gap = gaps.begin();
        for (const QPoint end : ends) {
            const bool isStart = grid.tile(end) == Tile::Start;
            const qreal side = shape.tileBox(end).width();
            if (gap != gaps.end() && gap->end == end)
                tracePolygon(arrowAt(grid, *gap++), sink);
            else if (isStart)
                traceDot(shape.centre(end), side * 0.26, sink);
            else
                tracePolygon(starShape(side * (end.isNull() ? 0.62 : 0.4)).translated(shape.centre(end)), sink);
        }
    });
}

qreal endSignReach(const Grid& grid)
{
    return arrowLengthFor(grid) + 0.3;
}

void plotBoldRoute(Plotter& plotter, const Grid& grid, const Waypoints& route, const QList<Gap>& gaps,
                   const QColor& colour)
{
    Waypoints way = route;
    way.removeIf([](const Waypoint& point) { return point.kind == Waypoint::Kind::Shot; });
    const auto gapAt = [&](QPoint end) -> std::optional<QPointF> {
        const auto gap = std::ranges::find(gaps, end, &Gap::end);
        return gap == gaps.end() ? std::nullopt : std::optional(grid.shape().middleOfSide(gap->cell, gap->side));
    };
    constexpr qreal width = 0.3;
    plotter.stroke(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), [&](PathSink& sink) {
        for (auto first = way.cbegin(); first != way.cend();) {
            const auto end = std::ranges::find(first + 1, way.cend(), Waypoint::Kind::Portal, &Waypoint::kind);
            RouteLine(grid.shape(), sink)
                .trace({&*first, static_cast<std::size_t>(end - first)},
                       first == way.cbegin() ? gapAt(first->cell) : std::nullopt,
                       end == way.cend() ? gapAt(way.constLast().cell) : std::nullopt);
            first = end;
        }
    });
}

} // namespace mw
