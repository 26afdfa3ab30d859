#pragma once

#include "core/level/Waypoint.h"

#include <QLineF>

namespace mw {

/// Where the lines and marks of a route go, in units of a cell. Passes that share a corridor each keep to a lane on
/// their own right, as traffic does.
struct RouteLayout {
    /// Part of the route that goes straight on in one manner.
    struct Stretch {
        QLineF line;
        Waypoint::Kind kind;
        bool isShared = false;
    };
    /// Something that happens on the way. They are numbered in their order, from 1.
    struct Event {
        QPoint cell;
        int earlierHere = 0; ///< How many others the cell has had.
    };

    RouteLayout() = default;
    RouteLayout(const Waypoints& way, const Shape& cellShape);

    Shape shape;
    QList<Stretch> stretches;
    QList<QLineF> shots;
    Waypoints errands;
    QList<Event> events; ///< Empty where there are too many to read.
    qreal laneWidth = 0.28;
};

} // namespace mw
