#include "core/generate/Mechanisms.h"

#include "core/rules/Tiles.h"

namespace mw {

namespace {

/// Up to that many floor cells in a row, with no thin wall between them.
QList<QPoint> randomRow(const Grid& grid, const QList<QPoint>& floor, int length, Random& random)
{
    QList<QPoint> row{random.pick(floor)};
    const Direction way = random.pick(directions);
    while (row.size() < length && !grid.thinWall(row.back(), way) && grid.tile(row.back() + offset(way)) == Tile::Floor)
        row.append(row.back() + offset(way));
    return row;
}

bool scatter(const QList<Tile>& tiles, Grid& grid, const QList<QPoint>& floor, Random& random)
{
    for (const Tile tile : tiles) {
        const QPoint cell = random.pick(floor);
        if (grid.tile(cell) != Tile::Floor)
            return false;
        grid.setTile(cell, tile);
    }
    return true;
}

} // namespace

bool placeAtRandom(Mechanic mechanic, Grid& grid, Random& random)
{
    const QList<QPoint> floor = grid.positions(Tile::Floor);
    if (floor.isEmpty())
        return false;
    switch (mechanic) {
    case Mechanic::OneWays: return scatter({random.pick(familyOf(Tile::OneWayUp))}, grid, floor, random);
    // The wall is to make the portals the only way.
    case Mechanic::Portals: return scatter({Tile::Portal1, Tile::Portal1, Tile::Wall}, grid, floor, random);
    case Mechanic::Levers:
        return scatter({Tile::Lever, Tile::RaisedBarrier, Tile::LoweredBarrier}, grid, floor, random);
    case Mechanic::Ice:
    case Mechanic::Crates: break;
    }

    const QList<QPoint> row = randomRow(grid, floor, random.between(2, 4), random);
    if (row.size() < 2)
        return false;
    if (mechanic == Mechanic::Ice) {
        for (const QPoint cell : row)
            grid.setTile(cell, Tile::Ice);
        return true;
    }
    grid.setTile(row.front(), Tile::Crate);
    grid.setTile(row.back(), Tile::Plate);
    return grid.find(Tile::Gate) || scatter({Tile::Gate}, grid, floor, random);
}

Grid without(Mechanic mechanic, Grid grid)
{
    // A crate that is only in the way changes par too, so it is the plate that must matter.
    constexpr std::array firstTiles{Tile::OneWayUp, Tile::Ice, Tile::Portal1, Tile::Plate, Tile::Lever};
    for (const Tile tile : familyOf(firstTiles[static_cast<std::size_t>(mechanic)]))
        grid.replace(tile, Tile::Floor);
    return grid;
}

} // namespace mw
