#include "core/rules/Tiles.h"

#include "core/base/Table.h"
#include "core/rules/Step.h"

namespace mw {

namespace {

void takeTile(Step& step)
{
    step.setTile(step.bot.position, Tile::Floor);
}

void becomeCheckpoint(Step& step)
{
    step.bot.checkpoint = step.bot.position;
}

void winUnlessGemsAreLeft(Step& step)
{
    if (step.bot.gemsLeft == 0)
        step.bot.fate = Fate::Won;
}

void fall(Step& step)
{
    step.bot.fate = Fate::Fell;
}

void collectGem(Step& step)
{
    takeTile(step);
    --step.bot.gemsLeft;
    if (step.bot.lastGemWins)
        winUnlessGemsAreLeft(step);
}

void collectKey(Step& step)
{
    step.bot.keys |= keyBit(step.tileAt(step.bot.position));
    takeTile(step);
}

/// A door stays in the grid, so that a key costs the same in a maze of any size.
Tile floorOnceUnlocked(Tile door, const BotState& bot)
{
    return (bot.keys & keyBit(door)) != 0 ? Tile::Floor : door;
}

void crumble(Step& step, QPoint cell)
{
    step.setTile(cell, Tile::Floor);
}

constexpr EnumSet<Trait> solid{Trait::StopsBot, Trait::StopsShots};

constexpr std::array tileTable{
    TileRow{.tile = Tile::Floor,
            .character = '.',
            .name = QT_TRANSLATE_NOOP("mw::Text", "floor"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n floor cell(s)")},
    TileRow{.tile = Tile::Wall,
            .character = '#',
            .name = QT_TRANSLATE_NOOP("mw::Text", "wall"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n wall(s)"),
            .traits = solid},
    TileRow{.tile = Tile::Breakable,
            .character = '%',
            .name = QT_TRANSLATE_NOOP("mw::Text", "breakable wall"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n breakable wall(s)"),
            .traits = solid,
            .onShot = crumble},
    TileRow{.tile = Tile::Start,
            .character = 'S',
            .name = QT_TRANSLATE_NOOP("mw::Text", "start"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n start(s)"),
            .onEnter = becomeCheckpoint},
    TileRow{.tile = Tile::Checkpoint,
            .character = 'C',
            .name = QT_TRANSLATE_NOOP("mw::Text", "checkpoint"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n checkpoint(s)"),
            .onEnter = becomeCheckpoint},
    TileRow{.tile = Tile::Goal,
            .character = 'G',
            .name = QT_TRANSLATE_NOOP("mw::Text", "goal"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n goal(s)"),
            .onEnter = winUnlessGemsAreLeft},
    TileRow{.tile = Tile::Pit,
            .character = 'O',
            .name = QT_TRANSLATE_NOOP("mw::Text", "pit"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n pit(s)"),
            .onEnter = fall},
    TileRow{.tile = Tile::Gem,
            .character = '*',
            .name = QT_TRANSLATE_NOOP("mw::Text", "gem"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n gem(s)"),
            .onEnter = collectGem},
    TileRow{.tile = Tile::RedKey,
            .character = 'r',
            .name = QT_TRANSLATE_NOOP("mw::Text", "red key"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n red key(s)"),
            .family = Family::Key,
            .colour = 0,
            .onEnter = collectKey},
    TileRow{.tile = Tile::BlueKey,
            .character = 'b',
            .name = QT_TRANSLATE_NOOP("mw::Text", "blue key"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n blue key(s)"),
            .family = Family::Key,
            .colour = 1,
            .onEnter = collectKey},
    TileRow{.tile = Tile::PurpleKey,
            .character = 'p',
            .name = QT_TRANSLATE_NOOP("mw::Text", "purple key"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n purple key(s)"),
            .family = Family::Key,
            .colour = 2,
            .onEnter = collectKey},
    TileRow{.tile = Tile::RedDoor,
            .character = 'R',
            .name = QT_TRANSLATE_NOOP("mw::Text", "red door"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n red door(s)"),
            .traits = solid,
            .family = Family::Door,
            .colour = 0,
            .actsAs = floorOnceUnlocked},
    TileRow{.tile = Tile::BlueDoor,
            .character = 'B',
            .name = QT_TRANSLATE_NOOP("mw::Text", "blue door"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n blue door(s)"),
            .traits = solid,
            .family = Family::Door,
            .colour = 1,
            .actsAs = floorOnceUnlocked},
    TileRow{.tile = Tile::PurpleDoor,
            .character = 'P',
            .name = QT_TRANSLATE_NOOP("mw::Text", "purple door"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n purple door(s)"),
            .traits = solid,
            .family = Family::Door,
            .colour = 2,
            .actsAs = floorOnceUnlocked},
};

} // namespace

constinit const std::array<TileRow, tileCount> tileRows = indexedBy<tileCount>(&TileRow::tile, tileTable);

QString tileName(Tile tile)
{
    return Text::tr(rowOf(tile).name);
}

QString tileAmount(Tile tile, int count)
{
    return Text::tr(rowOf(tile).amount, nullptr, count);
}

const std::string& tileCharacters()
{
    static const std::string characters = [] {
        std::string all;
        for (const TileRow& row : tileRows)
            all += row.character;
        return all;
    }();
    return characters;
}

QList<Tile> familyOf(Tile tile)
{
    const Family family = rowOf(tile).family;
    QList<Tile> members;
    for (const TileRow& row : tileRows) {
        if (row.tile == tile || (family != Family::None && row.family == family))
            members.append(row.tile);
    }
    return members;
}

} // namespace mw
