#pragma once

#include "core/grid/Grid.h"
#include "core/rules/Tiles.h"

namespace mw {

/// Where a maze's portals are. They never move, so they are looked up once.
class Portals {
public:
    Portals() = default;
    /// `used` are the tiles of the grid.
    Portals(const Grid& grid, EnumSet<Tile> used);

    /// The cell itself where the portal is not one of a pair.
    QPoint twinOf(Tile portal, QPoint cell) const;
    /// Those that appear, but not exactly twice.
    QList<Tile> unpaired() const;

private:
    /// Up to three of each.
    std::array<QList<QPoint>, portalTiles.size()> m_cells;
};

} // namespace mw
