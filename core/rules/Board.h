#pragma once

#include "core/base/EnumSet.h"
#include "core/grid/Grid.h"
#include "core/grid/Tile.h"
#include "core/rules/Overlay.h"
#include "core/rules/Portals.h"

namespace mw {

/// The cells as the rules read them. All that it is given must outlive it.
class Board {
public:
    Board(const Grid& grid, const Portals& portals, const Overlay* overlay = nullptr)
        : m_grid(grid), m_portals(portals), m_overlay(overlay)
    {
    }

    const Shape& shape() const { return m_grid.shape(); }
    const Portals& portals() const { return m_portals; }

    bool isMarked(QPoint position) const { return m_grid.isMarked(position); }
    /// `beyond` is the cell on that side. Play never changes a thin wall.
    bool thinWall(QPoint position, Direction side, Cell beyond) const
    {
        return shape().isSquare() ? Squares::thinWallBetween(m_grid.at(position), beyond, side)
                                  : m_grid.thinWall(shape().wallSlot(position, side));
    }

    /// Outside the grid is wall.
    Cell at(QPoint position) const
    {
        const Cell cell = m_grid.at(position);
        if (!m_overlay || !m_grid.contains(position))
            return cell;
        return withTile(cell, m_overlay->tileAt(m_grid.indexOf(position), tileOf(cell)));
    }

private:
    const Grid& m_grid;
    const Portals& m_portals;
    const Overlay* m_overlay;
};

} // namespace mw
