#include "core/grid/Tile.h"

#include "core/base/Error.h"

namespace mw {

QString tileName(Tile tile)
{
    switch (tile) {
    case Tile::Floor: return Text::tr("floor");
    case Tile::Wall: return Text::tr("wall");
    case Tile::Breakable: return Text::tr("breakable wall");
    case Tile::Start: return Text::tr("start");
    case Tile::Checkpoint: return Text::tr("checkpoint");
    case Tile::Goal: return Text::tr("goal");
    case Tile::Pit: return Text::tr("pit");
    case Tile::Gem: return Text::tr("gem");
    case Tile::RedKey: return Text::tr("red key");
    case Tile::BlueKey: return Text::tr("blue key");
    case Tile::PurpleKey: return Text::tr("purple key");
    case Tile::RedDoor: return Text::tr("red door");
    case Tile::BlueDoor: return Text::tr("blue door");
    case Tile::PurpleDoor: return Text::tr("purple door");
    }
    return {};
}

QString tileAmount(Tile tile, int count)
{
    switch (tile) {
    case Tile::Floor: return Text::tr("%n floor cell(s)", nullptr, count);
    case Tile::Wall: return Text::tr("%n wall(s)", nullptr, count);
    case Tile::Breakable: return Text::tr("%n breakable wall(s)", nullptr, count);
    case Tile::Start: return Text::tr("%n start(s)", nullptr, count);
    case Tile::Checkpoint: return Text::tr("%n checkpoint(s)", nullptr, count);
    case Tile::Goal: return Text::tr("%n goal(s)", nullptr, count);
    case Tile::Pit: return Text::tr("%n pit(s)", nullptr, count);
    case Tile::Gem: return Text::tr("%n gem(s)", nullptr, count);
    case Tile::RedKey: return Text::tr("%n red key(s)", nullptr, count);
    case Tile::BlueKey: return Text::tr("%n blue key(s)", nullptr, count);
    case Tile::PurpleKey: return Text::tr("%n purple key(s)", nullptr, count);
    case Tile::RedDoor: return Text::tr("%n red door(s)", nullptr, count);
    case Tile::BlueDoor: return Text::tr("%n blue door(s)", nullptr, count);
    case Tile::PurpleDoor: return Text::tr("%n purple door(s)", nullptr, count);
    }
    return {};
}

} // namespace mw
