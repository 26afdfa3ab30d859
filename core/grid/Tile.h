#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <string_view>

namespace mw {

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
};

constexpr int tileCount = 14;
constexpr int colourCount = 3;

/// The level file's characters, in the order of Tile.
constexpr std::string_view tileCharacters = ".#%SCGO*rbpRBP";

constexpr bool isKey(Tile tile)
{
    return tile >= Tile::RedKey && tile <= Tile::PurpleKey;
}
constexpr bool isDoor(Tile tile)
{
    return tile >= Tile::RedDoor;
}
constexpr int colourOf(Tile keyOrDoor)
{
    return (static_cast<int>(keyOrDoor) - static_cast<int>(Tile::RedKey)) % colourCount;
}
constexpr Tile keyTile(int colour)
{
    return static_cast<Tile>(static_cast<int>(Tile::RedKey) + colour);
}
constexpr Tile doorTile(int colour)
{
    return static_cast<Tile>(static_cast<int>(Tile::RedDoor) + colour);
}

/// The keys that the bot holds, a bit for each colour.
using Keys = std::uint8_t;
constexpr Keys allKeys = 7;
constexpr Keys keyBit(Tile keyOrDoor)
{
    return static_cast<Keys>(1U << colourOf(keyOrDoor));
}

/// A door whose key is held is floor.
constexpr Tile withKeys(Tile tile, Keys keys)
{
    return isDoor(tile) && (keys & keyBit(tile)) != 0 ? Tile::Floor : tile;
}

/// A tile in the low four bits, and a bit for each of the cell's two thin walls.
using Cell = std::uint8_t;
constexpr Cell tileBits = 0x0F;
constexpr Cell wallRight = 0x10;
constexpr Cell wallBelow = 0x20;
constexpr Cell wallBits = wallRight | wallBelow;
constexpr int cellValues = 0x40;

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

/// "breakable wall"
QString tileName(Tile tile);
/// "14 breakable walls"
QString tileAmount(Tile tile, int count);

} // namespace mw
