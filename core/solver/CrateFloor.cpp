#include "core/solver/CrateFloor.h"

namespace mw {

CrateFloor::CrateFloor(const Terrain& terrain)
    : m_grid(terrain.grid), m_floors{Tile::Floor, Tile::Plate, Tile::Crate, Tile::CrateOnPlate, Tile::Pit, Tile::Gem}
{
    if (!terrain.tiles.hasAny(crateTiles))
        return;
    m_floors.set(Tile::Breakable, terrain.canShoot);
    for (int colour = 0; colour < colourCount; ++colour) {
        m_floors.set(keyTiles[colour]);
        m_floors.set(doorTiles[colour],
                     ((terrain.usefulKeys | terrain.world.bot().keys) & keyBit(doorTiles[colour])) != 0);
    }

    m_crates = m_grid.positions(Tile::Crate) + m_grid.positions(Tile::CrateOnPlate);
    m_mayHold.resize(m_grid.cellCount());
    for (const QPoint crate : std::as_const(m_crates))
        m_mayHold[m_grid.indexOf(crate)] = true;
    for (QList<QPoint> open = m_crates; !open.isEmpty();) {
        const QPoint crate = open.takeLast();
        for (const Direction way : directions) {
            const QPoint next = crate + offset(way);
            if (!mayPush(crate, way) || mayHold(next))
                continue;
            m_mayHold[m_grid.indexOf(next)] = true;
            open.append(next);
            if (m_grid.tile(next) == Tile::Pit)
                m_fillablePits.append(next);
        }
    }
}

bool CrateFloor::mayPush(QPoint crate, Direction way) const
{
    const Tile behind = tileBeside(m_grid, crate, opposite(way));
    return behind != Tile::Wall && rowOf(behind).points != opposite(way) &&
           m_floors.has(tileBeside(m_grid, crate, way));
}

} // namespace mw
