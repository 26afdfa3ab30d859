#pragma once

#include "core/level/World.h"

namespace mw {

/// A maze with a set of commands, and which of its features can matter to a search.
struct Terrain {
    Terrain(const World& searched, CommandSet allowed, std::optional<QPoint> targetCell = {});

    const World& world;
    const Grid& grid;
    CommandSet commands;
    std::optional<QPoint> target;
    EnumSet<Tile> tiles;
    bool canShoot = false; ///< There is something to shoot, and something to shoot it with.
    bool canJump = false;
    bool movesFreely = false; ///< All four moves are allowed.
    Keys usefulKeys = 0;      ///< Those still lying about that open a door.

    bool hasItems() const { return canShoot || usefulKeys != 0 || world.bot().gemsLeft > 0; }
    bool isReached(const BotState& bot) const
    {
        return target ? bot.position == *target && bot.fate != Fate::Fell : bot.fate == Fate::Won;
    }
    /// The commands that can do something that the others cannot.
    QList<Command> usefulCommands() const;

    /// The optimistic view, in which every breakable wall that could be shot is gone.
    bool canStand(Tile tile, Keys keys) const
    {
        return tile != Tile::Pit && (!stopsBot(tile, keys) || (tile == Tile::Breakable && canShoot));
    }
    /// In that view, how far one step or jump this way leads: 1, 2, or 0 for not at all. The way back is as long.
    int stride(QPoint from, Direction way, Keys keys) const
    {
        const Tile next = tileBeside(grid, from, way);
        if (next == Tile::Pit)
            return canJump && canStand(tileBeside(grid, from + offset(way), way), keys) ? 2 : 0;
        return canStand(next, keys) ? 1 : 0;
    }
};

} // namespace mw
