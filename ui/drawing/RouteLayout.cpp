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

    Direction way() const { return directionOf(to - from); }
    bool isOnFloor() const { return kind != Manner::Portal; }
};

/// Each pass with the events along the way.
std::pair<QList<Pass>, QList<QPoint>> passesOf(const Waypoints& way, QList<QLineF>& shots)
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
        if (last && last->way() == opposite(pass.way()))
            note(standing);
        const bool goesOn = last && last->kind == pass.kind && last->way() == pass.way() && pass.kind != Manner::Jump;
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
void forEachEdge(const Pass& pass, const Visit& visit)
{
    const auto number = [](QPoint cell, Direction way) {
        return (cell.y() * limits::side + cell.x()) * 4 + static_cast<int>(way);
    };
    const QPoint stride = offset(pass.way());
    for (QPoint cell = pass.from; pass.isOnFloor() && cell != pass.to; cell += stride)
        visit(number(cell, pass.way()), number(cell + stride, opposite(pass.way())));
}

/// Tells the most lanes that go one way.
int assignLanes(QList<Pass>& passes)
{
    QHash<int, int> crossings;
    for (const Pass& pass : std::as_const(passes))
        forEachEdge(pass, [&](int edge, int) { ++crossings[edge]; });
    QHash<int, int> lanesTaken;
    int most = 1;
    for (Pass& pass : passes) {
        forEachEdge(pass, [&](int edge, int back) {
            if (crossings.value(edge) + crossings.value(back) > 1)
                pass.lane = std::max(pass.lane, lanesTaken.value(edge));
        });
        if (pass.lane >= 0)
            forEachEdge(pass, [&](int edge, int) { lanesTaken[edge] = pass.lane + 1; });
        most = std::max(most, pass.lane + 1);
    }
    return most;
}

} // namespace

RouteLayout::RouteLayout(const Waypoints& way)
{
    if (way.isEmpty())
        return;
    auto [passes, eventCells] = passesOf(way, shots);
    std::ranges::copy_if(way, std::back_inserter(errands),
                         [](const Waypoint& point) { return point.errand != Tile::Floor; });
    constexpr qreal halfCorridor = 0.44;
    if (passes.size() <= mostStretchesWithLanes)
        laneWidth = std::min(laneWidth, halfCorridor / assignLanes(passes));

    const auto shiftOf = [this](const Pass& pass) {
        return pass.lane < 0 ? QPointF() : QPointF(offset(turned(pass.way(), 1))) * (pass.lane + 0.5) * laneWidth;
    };
    stretches.reserve(passes.size());
    const Pass* last = nullptr;
    for (const Pass& pass : std::as_const(passes)) {
        QLineF line = QLineF(Squares::centre(pass.from), Squares::centre(pass.to)).translated(shiftOf(pass));
        const bool turnsCorner = last && last->isOnFloor() && pass.isOnFloor() &&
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
