#pragma once

#include "core/base/EnumSet.h"
#include "core/grid/Grid.h"
#include "core/grid/Tile.h"
#include "core/rules/Portals.h"

namespace mw {

/// Changes that a search lays over a grid, so that it need not copy the grid for each state.
class Overlay {
public:
    /// It is asked only about cells in which the grid has one of those tiles.
    explicit Overlay(EnumSet<Tile> changeable) : m_changeable(changeable) {}
    virtual ~Overlay() = default;

    bool mayChange(Tile tile) const { return m_changeable.has(tile); }
    virtual Tile tileAt(QPoint cell, Tile inGrid) const = 0;

private:
    EnumSet<Tile> m_changeable;
};

/// The cells as the rules read them. All that it is given must outlive it.
class Board {
public:
    Board(const Grid& grid, const Portals& portals, const Overlay* overlay = nullptr)
        : m_grid(grid), m_portals(portals), m_overlay(overlay)
    {
    }

    const Shape& shape() const { return m_grid.shape(); }
    const Portals& portals() const { return m_portals; }

    /// Outside the grid is wall.
    Cell at(QPoint position) const
    {
        const Cell cell = m_grid.at(position);
        if (!m_overlay || !m_overlay->mayChange(tileOf(cell)))
            return cell;
        return withTile(cell, m_overlay->tileAt(position, tileOf(cell)));
    }

private:
    const Grid& m_grid;
    const Portals& m_portals;
    const Overlay* m_overlay;
};

} // namespace mw
