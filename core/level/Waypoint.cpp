#include "core/level/Waypoint.h"

namespace mw {

void addWaypoints(Waypoints& way, const StepEvent& event, const Shape& shape)
{
    using Kind = Waypoint::Kind;
    const StepResult& result = event.result;
    if (result.effect == Effect::Destroyed)
        way.append({result.target, Kind::Shot});
    if (!result.hasMoved())
        return;
    if (result.effect == Effect::Jumped) {
        const Direction heading = event.after.facing;
        way.append({shape.neighbour(shape.neighbour(event.before.position, heading), heading), Kind::Jump});
    }
    if (result.effect != Effect::Jumped || way.back().cell != result.target)
        way.append({result.target, result.effect == Effect::Pushed ? Kind::Push : Kind::Walk});
    if (event.pulledLever())
        way.back().errand = Tile::Lever;
    else if (result.effect != Effect::Pushed && !result.edits.isEmpty())
        way.back().errand = result.edits.back().before;
    if (event.usedPortal())
        way.append({event.after.position, Kind::Portal});
}

QList<QPoint> cellsOf(const Waypoints& way)
{
    QList<QPoint> cells;
    for (const Waypoint& point : way) {
        if (point.kind != Waypoint::Kind::Shot)
            cells.append(point.cell);
    }
    return cells;
}

} // namespace mw
