#pragma once

#include "core/grid/Tile.h"

namespace mw {

struct PaletteGroup {
    QString title;
    QList<Tile> tiles;
};
/// Every tile, once.
QList<PaletteGroup> paletteGroups();

/// A slot is one action with its key. There is one for each family of tiles, and for each tile that has none.
const QList<QList<Tile>>& paletteSlots();
int slotOf(Tile tile);
QString slotName(int slot);
QString defaultKeyOf(int slot);
inline QString slotActionId(int slot)
{
    return "tile." + QString::number(slot);
}

/// The tile that choosing the slot gives: where it is in hand already, the next of its family. Keys and doors keep to
/// one colour.
Tile tileAfterChoosing(int slot, Tile held);

} // namespace mw
