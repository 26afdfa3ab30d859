#pragma once

#include <QPoint>

#include <cstdint>

namespace mw {

/// Where a grid keeps the thin wall between two cells. One of them owns it, and a cell owns at most three.
struct WallSlot {
    enum Number : std::uint8_t { First, Second, Third };

    QPoint owner;
    Number number = First;
};

} // namespace mw
