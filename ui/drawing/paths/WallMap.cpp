#include "ui/drawing/paths/WallMap.h"

namespace mw {

namespace {

/// Whether it has more paper than what fills up the rows of a circle.
bool hasOutline(const Grid& grid)
{
    int filling = 0;
    for (int y = 0; y < grid.height(); ++y)
        filling += grid.width() - grid.shape().cellsInRow(y, grid.width());
    return grid.count(Tile::Paper) > filling;
}

} // namespace

WallMap::WallMap(const Grid& grid, EnumSet<Part> parts)
    : m_shape(grid.shape()), m_cells(grown(grid.rect(), 1)), m_bits(std::size_t{1} * m_cells.width() * m_cells.height())
{
    const auto add = [this](WallSlot slot) { m_bits[indexOf(slot.owner)] |= 1U << slot.number; };
    if (parts.has(Part::ThinWalls)) {
        for (int y = 0; y < grid.height(); ++y)
            std::transform(grid.row(y), grid.row(y + 1), &m_bits[indexOf({0, y})],
                           [](Cell cell) { return cell >> wallShift; });
        for (const int index : grid.thirdWalls().between(0, grid.cellCount()))
            add({grid.positionOf(index), WallSlot::Third});
    }

    const bool isAllAlikeInside = !parts.has(Part::BlockSides) && !hasOutline(grid);
    const QRect inner = isAllAlikeInside ? grown(grid.rect(), -1) : QRect();
    m_shape.visit([&](const auto& cells) {
        const auto settleSidesOf = [&](QPoint cell) {
            const bool isBlock = grid.tile(cell) == Tile::Wall;
            for (const Direction side : cells.sides(cell)) {
                const QPoint next = cells.neighbour(cell, side);
                const WallSlot slot = cells.wallSlot(cell, side);
                if (grid.isInside(next)) {
                    if (parts.has(Part::BlockSides) && isBlock && grid.tile(next) != Tile::Wall)
                        add(slot);
                } else if (grid.isInside(cell) && parts.has(isBlock ? Part::OutlineOfBlocks : Part::Outline)) {
                    add(slot);
                } else {
                    remove(slot);
                }
            }
        };
        for (int y = 0; y < grid.height(); ++y) {
            const bool skipsMiddle = inner.isValid() && y >= inner.top() && y <= inner.bottom();
            for (int x = 0, end = m_shape.cellsInRow(y, grid.width()); x < end; x += skipsMiddle ? end - 1 : 1)
                settleSidesOf({x, y});
        }
    });
}

} // namespace mw
