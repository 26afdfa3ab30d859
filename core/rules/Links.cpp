#include "core/rules/Links.h"

#include "core/rules/Portals.h"

namespace mw {

namespace {

EnumSet<Tile> partnersOf(Tile tile)
{
    const TileRow& row = rowOf(tile);
    switch (row.family) {
    case Family::Key: return {doorTiles[row.colour]};
    case Family::Door: return {keyTiles[row.colour]};
    case Family::Plate: return {Tile::Gate};
    case Family::Barrier: return {Tile::Lever};
    default: break;
    }
    if (tile == Tile::Lever)
        return {Tile::RaisedBarrier, Tile::LoweredBarrier};
    return tile == Tile::Gate ? plateTiles : EnumSet<Tile>();
}

QPoint twinIn(const Grid& grid, QPoint cell)
{
    const Tile tile = grid.tile(cell);
    return isPortal(tile) ? Portals(grid, {tile}).twinOf(tile, cell) : cell;
}

} // namespace

QList<QPoint> linkedCells(const Grid& grid, QPoint cell, QRect area)
{
    if (const QPoint twin = twinIn(grid, cell); twin != cell)
        return {twin};
    QList<QPoint> cells;
    if (const EnumSet<Tile> partners = partnersOf(grid.tile(cell)); !partners.isEmpty()) {
        forEachCell(area, [&](QPoint other) {
            if (partners.has(grid.tile(other)))
                cells.append(other);
        });
    }
    return cells;
}

QString describeCell(const Grid& grid, QPoint cell, const BotState& bot)
{
    QString name = tileName(actingTile(grid.tile(cell), bot));
    if (grid.isMarked(cell))
        name = Text::tr("%1 with a chalk mark").arg(name);
    if (!isPortal(grid.tile(cell)))
        return name;
    const QPoint twin = twinIn(grid, cell);
    return twin == cell ? Text::tr("%1, which needs exactly one twin").arg(name)
                        : Text::tr("%1, which leads to %2").arg(name, positionText(twin));
}

} // namespace mw
