#pragma once

#include "core/level/StepEvent.h"

namespace mw {

/// A point of the bot's way, for drawing. Turns and bumps leave none, and a slide is one straight walk.
struct Waypoint {
    enum class Kind : std::uint8_t {
        Walk,
        Jump,
        Push,
        Portal, ///< The bot came out there.
        Shot    ///< The bot broke the wall there, and stayed where it was.
    };

    QPoint cell;
    Kind kind = Kind::Walk;
    Tile errand = Tile::Floor; ///< What the bot took there, or the lever that it pulled.

    bool operator==(const Waypoint&) const = default;
};

/// The first is where the bot began.
using Waypoints = QList<Waypoint>;

void addWaypoints(Waypoints& way, const StepEvent& event, const Shape& shape);
/// The cells that the bot came to.
QList<QPoint> cellsOf(const Waypoints& way);

} // namespace mw
