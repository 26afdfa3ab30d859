#include "core/generate/ShapedLattice.h"

#include <bit>

namespace mw {

ShapedLattice::ShapedLattice(Grid blank, std::uint64_t seed, const Task& task)
    : Carving(blank.cellCount() + std::size_t{1}, seed, task), m_blank(std::move(blank)), m_links(m_blank.cellCount())
{
    const int nowhere = m_blank.cellCount();
    m_blank.shape().visit([&](const auto& cells) {
        forEachRoom([&](int room) {
            (*this)[room] = 0;
            ++m_roomCount;
            const QPoint cell = m_blank.positionOf(room);
            m_links[room].neighbours.fill(nowhere);
            for (int way = 0; const Direction side : cells.sides(cell)) {
                const QPoint next = cells.neighbour(cell, side);
                m_links[room].neighbours[way++] = m_blank.contains(next) ? m_blank.indexOf(next) : nowhere;
            }
        });
    });
}

int ShapedLattice::wayBack(int room, int way) const
{
    const auto& neighbours = m_links[beside(room, way)].neighbours;
    return static_cast<int>(std::ranges::find(neighbours, room) - neighbours.begin());
}

int ShapedLattice::middleRoom() const
{
    const bool isCircle = m_blank.shape().kind() == ShapeKind::Circle;
    return isCircle ? 0 : m_blank.indexOf(m_blank.rect().center());
}

int ShapedLattice::randomRoom()
{
    int room = random.below(m_blank.cellCount());
    while (((*this)[room] & Outside) != 0)
        room = random.below(m_blank.cellCount());
    return room;
}

void ShapedLattice::open(int room, int way)
{
    m_links[room].openWays |= 1U << way;
    m_links[beside(room, way)].openWays |= 1U << wayBack(room, way);
}

void ShapedLattice::openLinks()
{
    forEachRoom([this](int room) {
        if (((*this)[room] & Linked) != 0)
            open(room, remembered(room));
    });
}

void ShapedLattice::shutOut(int room)
{
    for (int way = 0; way < wayCount; ++way) {
        if (isOpen(room, way))
            m_links[beside(room, way)].openWays &= ~(1U << wayBack(room, way));
    }
    m_links[room].openWays = 0;
    (*this)[room] = Outside;
}

int ShapedLattice::pickWay(unsigned ways)
{
    for (int passed = random.below(std::popcount(ways)); passed > 0; --passed)
        ways &= ways - 1;
    return std::countr_zero(ways);
}

Grid ShapedLattice::toGrid() const
{
    Grid grid = m_blank;
    grid.shape().visit([&](const auto& cells) {
        forEachRoom([&](int room) {
            const QPoint cell = grid.positionOf(room);
            if (((*this)[room] & Outside) != 0)
                return grid.setTile(cell, Tile::Paper);
            for (unsigned ways = waysInside(*this, room) & ~m_links[room].openWays; ways != 0; ways &= ways - 1) {
                if (const int way = std::countr_zero(ways); beside(room, way) > room)
                    grid.setThinWall(cells.wallSlot(cell, cells.sides(cell)[way]), true);
            }
        });
    });
    return grid;
}

} // namespace mw
