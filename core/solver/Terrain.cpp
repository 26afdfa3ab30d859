#include "core/solver/Terrain.h"

namespace mw {

Terrain::Terrain(const World& searched, CommandSet allowed, std::optional<QPoint> targetCell)
    : world(searched), grid(searched.grid()), commands(allowed - chalkCommands), target(targetCell),
      tiles(grid.tilesUsed()),
      canShoot(allowed.has(Command::Shoot) && searched.bot().ammo != 0 && tiles.has(Tile::Breakable)),
      canJump(allowed.has(Command::Jump) && tiles.has(Tile::Pit)), movesFreely(allowed.hasAll(moveCommands))
{
    constexpr Keys keyThatNobodyHas = allKeys + 1;
    for (const TileRow& row : tileRows) {
        Keys& needed = m_keysNeeded[static_cast<std::size_t>(row.tile)];
        if (row.family == Family::Door)
            needed = keyBit(row.tile);
        else if (row.tile == Tile::Breakable ? !canShoot : row.tile == Tile::Pit || isWallOrPaper(row.tile))
            needed = keyThatNobodyHas;
    }
    for (int colour = 0; colour < colourCount; ++colour) {
        if (tiles.hasAll({keyTiles[colour], doorTiles[colour]}))
            usefulKeys |= keyBit(keyTiles[colour]) & ~world.bot().keys;
    }
}

QList<Command> Terrain::usefulCommands() const
{
    CommandSet useful = commands;
    useful.set(Command::Shoot, canShoot);
    useful.set(Command::Jump, canJump);
    if (movesFreely)
        useful.set(Command::Forward, false);
    if (movesFreely && !canShoot && !canJump) {
        useful.set(Command::TurnLeft, false);
        useful.set(Command::TurnRight, false);
    }
    return membersOf(useful, commandNames);
}

} // namespace mw
