#pragma once

#include "core/grid/Direction.h"

namespace mw {

enum class Fate : std::uint8_t { Playing, Won, Fell };

constexpr int unlimitedAmmo = -1;
constexpr int noPlates = -1;

/// The keys that the bot holds, a bit for each colour.
using Keys = std::uint8_t;

/// All of a game's state but its cells.
struct BotState {
    QPoint position;
    QPoint checkpoint;
    int ammo = unlimitedAmmo;
    int gemsLeft = 0;
    int emptyPlates = noPlates;
    Direction facing = Direction::Up;
    Keys keys = 0;
    Fate fate = Fate::Playing;
    bool lastGemWins = false; ///< The maze has no goal.
    bool barriersFlipped = false;

    bool hasOpenedGates() const { return emptyPlates == 0; }

    bool operator==(const BotState&) const = default;
};

} // namespace mw
