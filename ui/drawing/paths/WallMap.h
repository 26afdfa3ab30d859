#pragma once

#include "core/grid/Grid.h"

namespace mw {

/// One side of a cell, as it runs clockwise round that cell.
using HalfEdge = CellSide;

/// The one that goes on from its end, round the same cell. `cells` is an alternative of Shape.
template <class Cells>
HalfEdge nextRoundCell(const Cells& cells, HalfEdge edge)
{
    return {edge.cell, nextSideIn(cells, edge.cell, edge.side, 1)};
}

/// The same edge, as the neighbour has it.
template <class Cells>
HalfEdge twinOf(const Cells& cells, HalfEdge edge)
{
    return {cells.neighbour(edge.cell, edge.side), cells.back(edge.cell, edge.side)};
}

/// The next one that begins at the same corner.
template <class Cells>
HalfEdge nextRoundCorner(const Cells& cells, HalfEdge edge)
{
    return nextRoundCell(cells, twinOf(cells, edge));
}

/// A set of the edges of a grid, with those on its border.
class WallMap {
public:
    /// An edge between the inside and the outside counts as Outline, and one between a wall block and any other cell
    /// inside as BlockSides. Without OutlineOfBlocks, a block has no outline.
    enum class Part : std::uint8_t { ThinWalls, Outline, OutlineOfBlocks, BlockSides };

    WallMap(const Grid& grid, EnumSet<Part> parts);

    const Shape& shape() const { return m_shape; }
    /// The grid's, with a ring round them.
    QRect cells() const { return m_cells; }

    bool ownsAny(QPoint cell) const { return m_bits[indexOf(cell)] != 0; }
    bool has(WallSlot slot) const { return holds(slot.owner) && (m_bits[indexOf(slot.owner)] >> slot.number & 1) != 0; }
    void remove(WallSlot slot) { m_bits[indexOf(slot.owner)] &= ~(1U << slot.number); }

private:
    bool holds(QPoint cell) const
    {
        return static_cast<unsigned>(cell.x() + 1) < static_cast<unsigned>(m_cells.width()) &&
               static_cast<unsigned>(cell.y() + 1) < static_cast<unsigned>(m_cells.height());
    }
    int indexOf(QPoint cell) const { return (cell.y() + 1) * m_cells.width() + cell.x() + 1; }

    Shape m_shape;
    QRect m_cells;
    std::vector<std::uint8_t> m_bits;
};

} // namespace mw
