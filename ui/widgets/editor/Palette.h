#pragma once

#include "core/grid/Tile.h"

namespace mw {

/// The palette has a slot for each family of tiles, and for each tile that has none.
const QList<QList<Tile>>& paletteSlots();
int slotOf(Tile tile);
QString slotName(int slot);
/// The tile that the slot shows while that one is in hand: keys and doors keep to one colour.
Tile tileInSlot(int slot, Tile held);
/// The tile that choosing the slot gives: where it is in hand already, the next of its family.
Tile tileAfterChoosing(int slot, Tile held);

} // namespace mw
