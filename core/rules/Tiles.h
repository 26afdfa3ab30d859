#pragma once

#include "core/base/EnumSet.h"
#include "core/grid/Tile.h"
#include "core/rules/BotState.h"

#include <optional>

namespace mw {

class Step;

enum class Trait : std::uint8_t { StopsBot, StopsShots };

/// Tiles of one family share a key in the editor, and differ by colour or by the way they point.
enum class Family : std::uint8_t { None, Key, Door, OneWay, Portal, Plate, Barrier, Crossing };

/// All that there is to know of a tile, apart from its picture.
struct TileRow {
    Tile tile = Tile::Floor;
    char character = 0; ///< In a level file.
    const char* name = nullptr;
    const char* amount = nullptr;
    /// What it does, for a tooltip and a legend. Where it is null, that of the family's first holds.
    const char* rule = nullptr;
    EnumSet<Trait> traits;
    Family family = Family::None;
    int colour = 0; ///< Of a key or a door; of a portal, its number less one.
    /// A flip or rotation turns it into the tile of its family that points the new way.
    std::optional<Direction> points;
    /// The first version of the level file that has it.
    int fileVersion = 1;

    // Its behaviour. Any of these may be null.

    /// The tile that it behaves and is drawn as, where that depends on the bot's state.
    Tile (*actsAs)(Tile tile, const BotState& bot) = nullptr;
    /// Whether the bot, which stands on it, may leave the way it faces.
    bool (*releases)(const Step& step) = nullptr;
    /// Decides in place of StopsBot whether the bot may come into that cell. It may change cells only if it says yes.
    bool (*admits)(Step& step, QPoint cell) = nullptr;
    /// The bot has come to stand on it.
    void (*onEnter)(Step& step) = nullptr;
    /// It has stopped a shot.
    void (*onShot)(Step& step, QPoint cell) = nullptr;
};

extern const std::array<TileRow, actingTileCount> tileRows;

inline const TileRow& rowOf(Tile tile)
{
    return tileRows[static_cast<std::size_t>(tile)];
}

inline Tile actingTile(Tile tile, const BotState& bot)
{
    const auto actsAs = rowOf(tile).actsAs;
    return actsAs ? actsAs(tile, bot) : tile;
}

/// "breakable wall"
QString tileName(Tile tile);
/// "key" for each key, and the tile's own name where it has no family.
QString familyName(Tile tile);
/// "14 breakable walls"
QString tileAmount(Tile tile, int count);
/// Empty where the name says all.
QString tileRule(Tile tile);
/// The level file's characters, in the order of Tile.
const std::string& tileCharacters();
/// The tile with the others of its family.
QList<Tile> familyOf(Tile tile);

constexpr int colourCount = 3;
constexpr Keys allKeys = 7;
inline constexpr std::array<Tile, colourCount> keyTiles{Tile::RedKey, Tile::BlueKey, Tile::PurpleKey};
inline constexpr std::array<Tile, colourCount> doorTiles{Tile::RedDoor, Tile::BlueDoor, Tile::PurpleDoor};

inline constexpr std::array portalTiles{Tile::Portal1, Tile::Portal2, Tile::Portal3, Tile::Portal4};
inline constexpr EnumSet<Tile> crateTiles{Tile::Crate, Tile::CrateOnPlate};
inline constexpr EnumSet<Tile> plateTiles{Tile::Plate, Tile::CrateOnPlate};

/// Those that need no straight line. A maze of any other shape than squares holds only these.
inline constexpr EnumSet<Tile> tilesOfAnyShape{
    Tile::Floor,    Tile::Wall,       Tile::Start,         Tile::Checkpoint,     Tile::Goal,
    Tile::Gem,      Tile::RedKey,     Tile::BlueKey,       Tile::PurpleKey,      Tile::RedDoor,
    Tile::BlueDoor, Tile::PurpleDoor, Tile::Portal1,       Tile::Portal2,        Tile::Portal3,
    Tile::Portal4,  Tile::Lever,      Tile::RaisedBarrier, Tile::LoweredBarrier, Tile::Paper};
inline constexpr EnumSet<Tile> crossingTiles{Tile::BridgeAcross, Tile::BridgeDown};

inline bool isPortal(Tile tile)
{
    return rowOf(tile).family == Family::Portal;
}

inline bool isKey(Tile tile)
{
    return rowOf(tile).family == Family::Key;
}

inline Keys keyBit(Tile keyOrDoor)
{
    return static_cast<Keys>(1U << rowOf(keyOrDoor).colour);
}

} // namespace mw
