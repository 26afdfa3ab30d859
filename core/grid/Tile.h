#pragma once

#include <array>
#include <cstdint>

namespace mw {

/// Only numbers: what a tile means is in its row of core/rules/Tiles.cpp. The numbers go into content ids and Tiled
/// maps, so a new tile goes after the last one that a grid can hold.
enum class Tile : std::uint8_t {
    Floor,
    Wall,
    Breakable,
    Start,
    Checkpoint,
    Goal,
    Pit,
    Gem,
    RedKey,
    BlueKey,
    PurpleKey,
    RedDoor,
    BlueDoor,
    PurpleDoor,
    OneWayUp,
    OneWayRight,
    OneWayDown,
    OneWayLeft,
    Ice,
    Portal1,
    Portal2,
    Portal3,
    Portal4,
    Crate,
    Plate,
    CrateOnPlate,
    Gate,
    Lever,
    RaisedBarrier,
    LoweredBarrier,
    Paper,
    BridgeAcross,
    BridgeDown,
    // No grid holds the rest. Other tiles act as them during play.
    OpenGate,
    PulledLever,
    Count
};

/// Of the tiles that a grid can hold.
constexpr int tileCount = static_cast<int>(Tile::OpenGate);
constexpr int actingTileCount = static_cast<int>(Tile::Count);

inline constexpr std::array<Tile, tileCount> allTiles = [] {
    std::array<Tile, tileCount> tiles{};
    for (int index = 0; index < tileCount; ++index)
        tiles[index] = static_cast<Tile>(index);
    return tiles;
}();

/// A tile in the low six bits, and a bit for each of the cell's first two thin walls, named for where a square has
/// them.
using Cell = std::uint8_t;
constexpr Cell tileBits = 0x3F;
constexpr int wallShift = 6;
constexpr Cell wallRight = 1 << wallShift;
constexpr Cell wallBelow = 2 << wallShift;
constexpr Cell wallBits = wallRight | wallBelow;
constexpr int cellValues = 256;
static_assert(actingTileCount <= tileBits + 1);

constexpr Tile tileOf(Cell cell)
{
    return static_cast<Tile>(cell & tileBits);
}

constexpr Cell cellOf(Tile tile)
{
    return static_cast<Cell>(tile);
}

constexpr Cell withTile(Cell cell, Tile tile)
{
    return (cell & wallBits) | cellOf(tile);
}

/// Nothing ever enters, passes or changes such a cell.
constexpr bool isWallOrPaper(Tile tile)
{
    return tile == Tile::Wall || tile == Tile::Paper;
}

constexpr bool isCrossing(Tile tile)
{
    return tile == Tile::BridgeAcross || tile == Tile::BridgeDown;
}

/// Floor is 0 and Wall is 1, so this also holds for many such cells that have been combined with `|`.
constexpr bool isFloorOrWall(Cell cell)
{
    static_assert(cellOf(Tile::Floor) == 0 && cellOf(Tile::Wall) == 1);
    return (cell & tileBits) <= 1;
}

} // namespace mw
