#include "core/rules/Tiles.h"

#include "core/base/Table.h"
#include "core/rules/TileBehaviour.h"

namespace mw {

namespace {

using namespace behaviour;

constexpr EnumSet<Trait> solid{Trait::StopsBot, Trait::StopsShots};

constexpr TileRow oneWayRow(Tile tile, char character, Direction points, const char* name)
{
    return {.tile = tile,
            .character = character,
            .name = name,
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n one-way cell(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "The bot cannot go against the arrow."),
            .family = Family::OneWay,
            .points = points,
            .fileVersion = 2,
            .releases = releaseUnlessAgainstArrow,
            .admits = admitUnlessAgainstArrow};
}

constexpr TileRow portalRow(Tile tile, char digit, const char* name)
{
    return {.tile = tile,
            .character = digit,
            .name = name,
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n portal(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "The bot comes out at the other portal with this number."),
            .family = Family::Portal,
            .colour = digit - '1',
            .fileVersion = 2,
            .onEnter = goToTwin};
}

constexpr TileRow crossingRow(Tile tile, char character, const char* name)
{
    return {.tile = tile,
            .character = character,
            .name = name,
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n crossing(s)"),
            .rule =
                QT_TRANSLATE_NOOP("mw::Text", "The bot goes straight over or under it, and cannot stop or turn there."),
            .family = Family::Crossing,
            .fileVersion = 2,
            .admits = admitIfOpenBeyond,
            .onEnter = slideOn};
}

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
            .rule = QT_TRANSLATE_NOOP("mw::Text", "One shot turns it into floor."),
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
            .rule = QT_TRANSLATE_NOOP("mw::Text", "After a run without a win, the bot comes back here."),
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
            .rule = QT_TRANSLATE_NOOP("mw::Text", "The bot falls in, unless it jumps."),
            .onEnter = fall},
    TileRow{.tile = Tile::Gem,
            .character = '*',
            .name = QT_TRANSLATE_NOOP("mw::Text", "gem"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n gem(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "The bot must collect every gem."),
            .onEnter = collectGem},
    TileRow{.tile = Tile::RedKey,
            .character = 'r',
            .name = QT_TRANSLATE_NOOP("mw::Text", "red key"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n red key(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "It opens every door of its colour."),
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
            .rule = QT_TRANSLATE_NOOP("mw::Text", "It is a wall until the bot has its key."),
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
    oneWayRow(Tile::OneWayUp, '^', Direction::Up, QT_TRANSLATE_NOOP("mw::Text", "one-way up")),
    oneWayRow(Tile::OneWayRight, '>', Direction::Right, QT_TRANSLATE_NOOP("mw::Text", "one-way right")),
    oneWayRow(Tile::OneWayDown, 'v', Direction::Down, QT_TRANSLATE_NOOP("mw::Text", "one-way down")),
    oneWayRow(Tile::OneWayLeft, '<', Direction::Left, QT_TRANSLATE_NOOP("mw::Text", "one-way left")),
    TileRow{.tile = Tile::Ice,
            .character = '~',
            .name = QT_TRANSLATE_NOOP("mw::Text", "ice"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n ice cell(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "The bot slides on until it leaves the ice or is stopped."),
            .fileVersion = 2,
            .onEnter = slideOn},
    portalRow(Tile::Portal1, '1', QT_TRANSLATE_NOOP("mw::Text", "portal 1")),
    portalRow(Tile::Portal2, '2', QT_TRANSLATE_NOOP("mw::Text", "portal 2")),
    portalRow(Tile::Portal3, '3', QT_TRANSLATE_NOOP("mw::Text", "portal 3")),
    portalRow(Tile::Portal4, '4', QT_TRANSLATE_NOOP("mw::Text", "portal 4")),
    TileRow{.tile = Tile::Crate,
            .character = '$',
            .name = QT_TRANSLATE_NOOP("mw::Text", "crate"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n crate(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "The bot pushes it onto floor or a plate. It fills a pit."),
            .traits = solid,
            .fileVersion = 2,
            .admits = pushCrate},
    TileRow{.tile = Tile::Plate,
            .character = '_',
            .name = QT_TRANSLATE_NOOP("mw::Text", "plate"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n plate(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "A crate on every plate opens the gates."),
            .family = Family::Plate,
            .fileVersion = 2},
    TileRow{.tile = Tile::CrateOnPlate,
            .character = '&',
            .name = QT_TRANSLATE_NOOP("mw::Text", "crate on a plate"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n crate(s) on a plate"),
            .traits = solid,
            .family = Family::Plate,
            .fileVersion = 2,
            .admits = pushCrate},
    TileRow{.tile = Tile::Gate,
            .character = '=',
            .name = QT_TRANSLATE_NOOP("mw::Text", "gate"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n gate(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "It is a wall unless every plate holds a crate."),
            .traits = solid,
            .fileVersion = 2,
            .actsAs = openWhilePlatesAreFull},
    TileRow{.tile = Tile::Lever,
            .character = '!',
            .name = QT_TRANSLATE_NOOP("mw::Text", "lever"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n lever(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "Each time the bot enters it, every barrier flips."),
            .fileVersion = 2,
            .actsAs = pulledByTurns,
            .onEnter = flipBarriers},
    TileRow{.tile = Tile::RaisedBarrier,
            .character = '+',
            .name = QT_TRANSLATE_NOOP("mw::Text", "raised barrier"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n raised barrier(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "It is a wall until a lever lowers it."),
            .traits = solid,
            .family = Family::Barrier,
            .fileVersion = 2,
            .actsAs = flippedByLevers},
    TileRow{.tile = Tile::LoweredBarrier,
            .character = '-',
            .name = QT_TRANSLATE_NOOP("mw::Text", "lowered barrier"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n lowered barrier(s)"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "The bot walks over it until a lever raises it."),
            .family = Family::Barrier,
            .fileVersion = 2,
            .actsAs = flippedByLevers},
    TileRow{.tile = Tile::Paper,
            .character = ':',
            .name = QT_TRANSLATE_NOOP("mw::Text", "paper"),
            .amount = QT_TRANSLATE_N_NOOP("mw::Text", "%n cell(s) of paper"),
            .rule = QT_TRANSLATE_NOOP("mw::Text", "It lies outside the maze's outline, and is left blank in pictures."),
            .traits = solid,
            .fileVersion = 2},
    crossingRow(Tile::BridgeAcross, 'H', QT_TRANSLATE_NOOP("mw::Text", "bridge from left to right")),
    crossingRow(Tile::BridgeDown, 'I', QT_TRANSLATE_NOOP("mw::Text", "bridge from top to bottom")),
    TileRow{.tile = Tile::OpenGate, .name = QT_TRANSLATE_NOOP("mw::Text", "open gate"), .fileVersion = 2},
    TileRow{.tile = Tile::PulledLever,
            .name = QT_TRANSLATE_NOOP("mw::Text", "lever"),
            .fileVersion = 2,
            .onEnter = flipBarriers},
};

} // namespace

constinit const std::array<TileRow, actingTileCount> tileRows = indexedBy<actingTileCount>(&TileRow::tile, tileTable);

QString tileName(Tile tile)
{
    return Text::tr(rowOf(tile).name);
}

QString familyName(Tile tile)
{
    switch (rowOf(tile).family) {
    case Family::Key: return Text::tr("key");
    case Family::Door: return Text::tr("door");
    case Family::OneWay: return Text::tr("one-way");
    case Family::Portal: return Text::tr("portal");
    case Family::Plate: return tileName(Tile::Plate);
    case Family::Barrier: return Text::tr("barrier");
    case Family::Crossing: return Text::tr("crossing");
    case Family::None: break;
    }
    return tileName(tile);
}

QString tileAmount(Tile tile, int count)
{
    return Text::tr(rowOf(tile).amount, nullptr, count);
}

QString tileRule(Tile tile)
{
    const char* rule = rowOf(tile).rule ? rowOf(tile).rule : rowOf(familyOf(tile).front()).rule;
    return rule ? Text::tr(rule) : QString();
}

const std::string& tileCharacters()
{
    static const std::string characters = [] {
        std::string all;
        for (const Tile tile : allTiles)
            all += rowOf(tile).character;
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
