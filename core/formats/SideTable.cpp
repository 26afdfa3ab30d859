#include "core/formats/SideTable.h"

namespace mw {

namespace {

constexpr Cell givenBit = 0x10;

} // namespace

bool SideTable::give(QPoint cell, unsigned walls)
{
    const bool fresh = m_sides.at(cell) == 0;
    m_sides.set(cell, static_cast<Cell>(walls | givenBit));
    return fresh;
}

LineMaze SideTable::toMaze(Source& source) const
{
    const auto hasWall = [this](QPoint cell, Direction side) {
        return (m_sides.at(cell) >> static_cast<int>(side) & 1) != 0;
    };
    LineMaze maze(m_sides.size());
    Cell* cells = maze.grid.mutableCells();
    int disputed = 0;
    forEachCell(m_sides.rect(), [&](QPoint cell) {
        for (const Direction side : directions) {
            const QPoint beyond = cell + offset(side);
            if (!m_sides.contains(beyond)) {
                maze.setSide(cell, side, hasWall(cell, side));
            } else if (side == Direction::Right || side == Direction::Down) {
                const bool here = hasWall(cell, side);
                const bool there = hasWall(beyond, opposite(side));
                disputed += here != there ? 1 : 0;
                *cells |= (here || there ? 1 : 0) * (side == Direction::Right ? wallRight : wallBelow);
            }
        }
        ++cells;
    });
    if (disputed > 0)
        source.note(Text::tr("Kept %n wall(s) that only one of two neighbouring cells lists.", nullptr, disputed));
    return maze;
}

unsigned SideTable::wallsOf(const Grid& grid, QPoint cell)
{
    unsigned walls = 0;
    for (const Direction side : directions) {
        const bool blocked = grid.thinWall(cell, side) | (grid.tile(cell) == Tile::Wall) |
                             (grid.tile(cell + offset(side)) == Tile::Wall);
        walls |= (blocked ? 1U : 0U) << static_cast<int>(side);
    }
    return walls;
}

} // namespace mw
