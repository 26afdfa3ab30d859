#include "ui/drawing/RouteLayout.h"

#include "core/base/Limits.h"
#include "core/grid/Squares.h"

#include <QHash>

namespace mw {

namespace {

using Manner = Waypoint::Kind;

constexpr int mostEvents = 99;
constexpr int mostStretchesWithLanes = 50'000;

struct Pass {
    QPoint from;
    QPoint to;
    Waypoint::Kind kind;
    int lane = -1; ///< None where it has the corridor to itself.

    bool isOnFloor() const { return kind != Manner::Portal; }
};

/// Each pass with the events along the way.
std::pair<QList<Pass>, QList<QPoint>> passesOf(const Waypoints& way, const Shape& shape, QList<QLineF>& shots)
{
    QList<Pass> passes;
    QList<QPoint> events;
    QPoint standing = way.front().cell;
    const auto note = [&](QPoint cell) {
        if (events.isEmpty() || events.back() != cell)
            events.append(cell);
    };
    for (const Waypoint& point : way.sliced(1)) {
        if (point.kind == Manner::Shot) {
            shots.append({Squares::centre(standing), Squares::centre(point.cell)});
            note(point.cell);
            continue;
        }
        const Pass pass{standing, point.cell, point.kind};
        const Pass* last =
            passes.isEmpty() || !passes.back().isOnFloor() || !pass.isOnFloor() ? nullptr : &passes.back();
        const Direction heading = directionOf(pass.to - pass.from);
        const bool isInLine = last && shape.isSquare();
        if (isInLine ? directionOf(last->to - last->from) == opposite(heading) : last && last->from == pass.to)
            note(standing);
        const bool goesOn = isInLine && last->kind == pass.kind && directionOf(last->to - last->from) == heading &&
                            pass.kind != Manner::Jump;
        if (goesOn)
            passes.back().to = pass.to;
        else
            passes.append(pass);
        if (point.errand != Tile::Floor || (pass.kind != Manner::Walk && !goesOn))
            note(point.cell);
        standing = point.cell;
    }
    return {passes, events};
}

/// Calls `visit` with a number for each edge between two cells that the pass crosses, and one for the way back.
template <class Visit>
void forEachEdge(const Pass& pass, const Shape& shape, const Visit& visit)
{
    const auto number = [](QPoint cell, Direction way) {
        return (cell.y() * limits::side + cell.x()) << directionBits | static_cast<int>(way);
    };
    for (QPoint cell = pass.from; pass.isOnFloor() && cell != pass.to;) {
        const std::optional<Direction> side =
            shape.isSquare() ? directionOf(pass.to - cell) : shape.sideBetween(cell, pass.to);
        if (!side)
            return;
        const QPoint next = shape.neighbour(cell, *side);
        visit(number(cell, *side), number(next, shape.back(cell, *side)));
        cell = next;
    }
}

/// Tells the most lanes that go one way.
int assignLanes(QList<Pass>& passes, const Shape& shape)
{
    QHash<int, int> crossings;
    for (const Pass& pass : std::as_const(passes))
        forEachEdge(pass, shape, [&](int edge, int) { ++crossings[edge]; });
    QHash<int, int> lanesTaken;
    int most = 1;
    for (Pass& pass : passes) {
        forEachEdge(pass, shape, [&](int edge, int back) {
            if (crossings.value(edge) + crossings.value(back) > 1)
                pass.lane = std::max(pass.lane, lanesTaken.value(edge));
        });
        if (pass.lane >= 0)
            forEachEdge(pass, shape, [&](int edge, int) { lanesTaken[edge] = pass.lane + 1; });
        most = std::max(most, pass.lane + 1);
    }
    return most;
}

} // namespace

RouteLayout::RouteLayout(const Waypoints& way, const Shape& cellShape) : shape(cellShape)
{
    if (way.isEmpty())
        return;
    auto [passes, eventCells] = passesOf(way, shape, shots);
    std::ranges::copy_if(way, std::back_inserter(errands),
                         [](const Waypoint& point) { return point.errand != Tile::Floor; });
    constexpr qreal halfCorridor = 0.44;
    if (passes.size() <= mostStretchesWithLanes)
        laneWidth = std::min(laneWidth, halfCorridor / assignLanes(passes, shape));

    const auto shiftOf = [this](const Pass& pass) {
        if (pass.lane < 0)
            return QPointF();
        const QLineF ahead = QLineF(shape.centre(pass.from), shape.centre(pass.to)).unitVector();
        return QPointF(-ahead.dy(), ahead.dx()) * (pass.lane + 0.5) * laneWidth;
    };
    stretches.reserve(passes.size());
    const Pass* last = nullptr;
    for (const Pass& pass : std::as_const(passes)) {
        QLineF line = QLineF(shape.centre(pass.from), shape.centre(pass.to)).translated(shiftOf(pass));
        const bool turnsCorner = shape.isSquare() && last && last->isOnFloor() && pass.isOnFloor() &&
                                 QPoint::dotProduct(last->to - last->from, pass.to - pass.from) == 0;
        if (turnsCorner) {
            line.setP1(line.p1() + shiftOf(*last));
            stretches.back().line.setP2(line.p1());
        } else if (last && stretches.back().line.p2() != line.p1()) {
            stretches.append({{stretches.back().line.p2(), line.p1()}, Manner::Walk});
        }
        stretches.append({line, pass.kind, pass.lane >= 0});
        last = &pass;
    }

    for (qsizetype index = 0; index < eventCells.size() && eventCells.size() <= mostEvents; ++index)
        events.append({eventCells[index], static_cast<int>(eventCells.first(index).count(eventCells[index]))});
}

} // namespace mw
