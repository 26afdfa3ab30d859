#pragma once

#include "core/level/World.h"
#include "core/solver/Solver.h"
#include "core/solver/Understanding.h"

namespace mw {

/// The tile in the next cell of a square grid, or Wall where that is paper or a thin wall is in the way.
inline Tile tileBeside(const Grid& grid, QPoint from, Direction way)
{
    const Cell next = grid.at(from + offset(way));
    return Squares::thinWallBetween(grid.at(from), next, way) || tileOf(next) == Tile::Paper ? Tile::Wall
                                                                                             : tileOf(next);
}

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

    bool isCoveredBy(const Understanding& known) const { return known.covers(grid.shape(), tiles, commands); }
    bool isReached(const BotState& bot) const { return hasArrived(bot, target); }
    /// The commands that can do something that the others cannot, under `secondRules`.
    QList<Command> usefulCommands() const;

    /// All that follows holds only where this covers the maze.
    static constexpr Understanding understanding = firstRules;
    bool isUnderstood() const { return isCoveredBy(understanding); }
    bool hasItems() const { return canShoot || usefulKeys != 0 || world.bot().gemsLeft > 0; }
    /// The bot can always walk back the way it came, so a return to the checkpoint gains it nothing.
    bool canRetraceEveryStep() const { return isUnderstood() && movesFreely && !canJump; }
    bool canRunOutOfAmmo() const { return canShoot && world.bot().ammo != unlimitedAmmo; }

    /// The optimistic view, in which every breakable wall that could be shot is gone, and later tiles are floor.
    bool canStand(Tile tile, Keys keys) const { return (m_keysNeeded[static_cast<std::size_t>(tile)] & ~keys) == 0; }
    /// In that view, how far one step or jump this way leads: 1, 2, or 0 for not at all. The way back is as long.
    int stride(QPoint from, Direction way, Keys keys) const
    {
        const Tile next = tileBeside(grid, from, way);
        if (next == Tile::Pit)
            return canJump && canStand(tileBeside(grid, from + offset(way), way), keys) ? 2 : 0;
        return canStand(next, keys) ? 1 : 0;
    }

private:
    std::array<Keys, actingTileCount> m_keysNeeded{};
};

} // namespace mw
