#include "ui/widgets/editor/Palette.h"

#include "core/rules/Tiles.h"
#include "ui/widgets/common/PlainText.h"

namespace mw {

QList<PaletteGroup> paletteGroups()
{
    using enum Tile;
    QList<PaletteGroup> groups{
        {Text::tr("Ground"), {Floor, Wall, Breakable, Pit, Ice, Paper}},
        {Text::tr("Start and goals"), {Start, Checkpoint, Goal, Gem}},
        {Text::tr("Keys and doors"), {RedKey, RedDoor, BlueKey, BlueDoor, PurpleKey, PurpleDoor}},
        {Text::tr("One-ways and crossings"), familyOf(OneWayUp) + familyOf(BridgeAcross)},
        {Text::tr("Portals"), familyOf(Portal1)},
        {Text::tr("Crates and gates"), {Crate, Plate, CrateOnPlate, Gate}},
        {Text::tr("Levers and barriers"), {Lever, RaisedBarrier, LoweredBarrier}}};
    QList<Tile> others(allTiles.begin(), allTiles.end());
    for (const PaletteGroup& group : std::as_const(groups))
        others.removeIf([&](Tile tile) { return group.tiles.contains(tile); });
    if (!others.isEmpty())
        groups.append({Text::tr("Others"), others});
    return groups;
}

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
    return capitalised(familyName(paletteSlots()[slot].front()));
}

QString defaultKeyOf(int slot)
{
    return QStringLiteral("1234567890AHOKUGVJ").mid(slot, 1);
}

Tile tileAfterChoosing(int slot, Tile held)
{
    const QList<Tile>& family = paletteSlots()[slot];
    if (family.contains(held))
        return family[(family.indexOf(held) + 1) % family.size()];
    const auto hasColour = [](Tile tile) { return isKey(tile) || rowOf(tile).family == Family::Door; };
    return hasColour(held) && hasColour(family.front()) ? family[rowOf(held).colour] : family.front();
}

} // namespace mw
