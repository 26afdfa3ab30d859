#pragma once

#include "core/grid/Tile.h"

#include <QHash>
#include <algorithm>
#include <vector>

namespace mw {

/// Changes that a search lays over a grid, so that it need not copy the grid for each state. Cells go by their index.
class Overlay {
public:
    Tile tileAt(int index, Tile inGrid) const
    {
        if ((m_filter & filterBit(index)) == 0)
            return inGrid;
        const auto found = std::ranges::lower_bound(m_changes, packed(index, Tile::Floor));
        return found != m_changes.end() && indexOf(*found) == index ? tileOf(static_cast<Cell>(*found)) : inGrid;
    }

    void set(int index, Tile tile, Tile inGrid)
    {
        auto place = std::ranges::lower_bound(m_changes, packed(index, Tile::Floor));
        if (place != m_changes.end() && indexOf(*place) == index)
            place = m_changes.erase(place);
        if (tile != inGrid)
            m_changes.insert(place, packed(index, tile));
        m_filter |= filterBit(index);
    }

    /// Calls `visit(index, tile)` for each cell that differs from the grid.
    template <class Visit>
    void forEachChange(const Visit& visit) const
    {
        for (const Change change : m_changes)
            visit(indexOf(change), tileOf(static_cast<Cell>(change)));
    }

    std::size_t bytes() const { return m_changes.size() * sizeof(Change); }
    std::size_t hash() const { return qHashBits(m_changes.data(), bytes()); }
    bool operator==(const Overlay& other) const { return m_changes == other.m_changes; }

private:
    /// The index above the tile's bits.
    using Change = std::uint32_t;

    static Change packed(int index, Tile tile) { return static_cast<Change>(index) << wallShift | cellOf(tile); }
    static int indexOf(Change change) { return static_cast<int>(change >> wallShift); }
    static std::uint64_t filterBit(int index) { return std::uint64_t{1} << index % 64; }

    std::vector<Change> m_changes; ///< Sorted.
    std::uint64_t m_filter = 0;    ///< Spares the search of the list for most cells.
};

} // namespace mw
