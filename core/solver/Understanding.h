#pragma once

#include "core/level/Level.h"
#include "core/rules/Command.h"

namespace mw {

/// The tiles and commands whose rules a fast search restates. It is used only for square mazes that have no others, and
/// `SolverTest` compares it with the general search.
struct Understanding {
    EnumSet<Tile> tiles;
    CommandSet commands;

    bool covers(const Shape& shape, EnumSet<Tile> tilesUsed, CommandSet allowed) const
    {
        return shape.isSquare() && tiles.hasAll(tilesUsed) && commands.hasAll(allowed);
    }

    bool covers(const Level& level) const
    {
        return std::ranges::all_of(level.mazes.first(level.playedMazes()), [&](const Maze& maze) {
            return covers(maze.grid.shape(), maze.grid.tilesUsed(), level.commands);
        });
    }
};

/// The rules of version 1 levels, to which paper is a wall.
inline constexpr Understanding firstRules{
    {Tile::Floor, Tile::Wall, Tile::Breakable, Tile::Start, Tile::Checkpoint, Tile::Goal, Tile::Pit, Tile::Gem,
     Tile::RedKey, Tile::BlueKey, Tile::PurpleKey, Tile::RedDoor, Tile::BlueDoor, Tile::PurpleDoor, Tile::Paper},
    {Command::MoveUp, Command::MoveRight, Command::MoveDown, Command::MoveLeft, Command::Forward, Command::TurnLeft,
     Command::TurnRight, Command::Shoot, Command::Jump}};

/// The rules of version 2 levels, but for crossings.
inline constexpr Understanding secondRules{
    firstRules.tiles | EnumSet<Tile>{Tile::OneWayUp, Tile::OneWayRight, Tile::OneWayDown, Tile::OneWayLeft, Tile::Ice,
                                     Tile::Portal1, Tile::Portal2, Tile::Portal3, Tile::Portal4, Tile::Crate,
                                     Tile::Plate, Tile::CrateOnPlate, Tile::Gate, Tile::Lever, Tile::RaisedBarrier,
                                     Tile::LoweredBarrier},
    firstRules.commands};

} // namespace mw
