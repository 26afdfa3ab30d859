#include "core/rules/Portals.h"

namespace mw {

Portals::Portals(const Grid& grid, EnumSet<Tile> used)
{
    for (const Tile portal : portalTiles) {
        if (used.has(portal))
            m_cells[rowOf(portal).colour] = grid.positions(portal, 3);
    }
}

QPoint Portals::twinOf(Tile portal, QPoint cell) const
{
    const QList<QPoint>& pair = m_cells[rowOf(portal).colour];
    if (pair.size() != 2)
        return cell;
    return cell == pair[0] ? pair[1] : pair[0];
}

QList<Tile> Portals::unpaired() const
{
    QList<Tile> found;
    for (const Tile portal : portalTiles) {
        if (const qsizetype count = m_cells[rowOf(portal).colour].size(); count != 0 && count != 2)
            found.append(portal);
    }
    return found;
}

} // namespace mw
