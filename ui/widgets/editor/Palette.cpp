#include "ui/widgets/editor/Palette.h"

#include "core/rules/Tiles.h"
#include "ui/widgets/common/PlainText.h"

namespace mw {

const QList<QList<Tile>>& paletteSlots()
{
    static const QList<QList<Tile>> all = [] {
        QList<QList<Tile>> families;
        for (const Tile tile : allTiles) {
            if (const QList<Tile> family = familyOf(tile); family.front() == tile)
                families.append(family);
        }
        return families;
    }();
    return all;
}

int slotOf(Tile tile)
{
    return static_cast<int>(paletteSlots().indexOf(familyOf(tile)));
}

QString slotName(int slot)
{
    const Tile first = paletteSlots()[slot].front();
    if (rowOf(first).family == Family::Key)
        return Text::tr("Key");
    return rowOf(first).family == Family::Door ? Text::tr("Door") : capitalised(tileName(first));
}

Tile tileInSlot(int slot, Tile held)
{
    const QList<Tile>& family = paletteSlots()[slot];
    if (family.contains(held))
        return held;
    const auto sameColour = std::ranges::find(family, rowOf(held).colour, [](Tile tile) { return rowOf(tile).colour; });
    return sameColour == family.end() ? family.front() : *sameColour;
}

Tile tileAfterChoosing(int slot, Tile held)
{
    const QList<Tile>& family = paletteSlots()[slot];
    if (!family.contains(held))
        return tileInSlot(slot, held);
    return family[(family.indexOf(held) + 1) % family.size()];
}

} // namespace mw
