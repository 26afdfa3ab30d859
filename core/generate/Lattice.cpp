#include "core/generate/Lattice.h"

namespace mw {

Lattice::Lattice(QSize size, std::uint64_t seed, const Task& task)
    : Carving(static_cast<std::size_t>(size.width() + 2) * (size.height() + 2), seed, task), width(size.width()),
      height(size.height()), stride(width + 2), m_steps{-stride, 1, stride, -1}, m_owners{-stride, 0, 0, -1}
{
    for (int y = 0; y < height; ++y)
        std::fill_n(&(*this)[room(0, y)], width, 0);
}

int Lattice::randomRoom()
{
    const int x = random.below(width);
    return room(x, random.below(height));
}

void Lattice::shutOut(int room)
{
    for (int way = 0; way < wayCount; ++way)
        close(room, way);
    (*this)[room] = Outside;
}

void Lattice::openLinks()
{
    const auto leads = [](Flags flags, Direction way) {
        return static_cast<Flags>(flags & (Flags{Linked} | WayBits)) == (Linked | static_cast<int>(way) << 4);
    };
    const int columns = width;
    std::vector<Flags> opened(columns);
    for (int y = 0; y < height; ++y) {
        Flags* rooms = &(*this)[room(0, y)];
        const Flags* below = rooms + stride;
        for (int x = 0; x < columns; ++x) {
            const bool right = leads(rooms[x], Direction::Right) != leads(rooms[x + 1], Direction::Left);
            const bool down = leads(rooms[x], Direction::Down) != leads(below[x], Direction::Up);
            opened[x] = rooms[x] | (right ? OpenRight : 0) | (down ? OpenDown : 0);
        }
        std::ranges::copy(opened, rooms);
    }
}

Grid Lattice::toGrid() const
{
    Grid grid({width, height});
    const int columns = width;
    for (int y = 0; y < height; ++y) {
        const Flags* rooms = flagsFrom(room(0, y));
        const Flags* below = rooms + stride;
        Cell* cells = grid.mutableRow(y);
        for (int x = 0; x < columns; ++x) {
            // No thin wall is needed against the outside.
            const int needless = (rooms[x + 1] & Outside) >> 6 | (below[x] & Outside) >> 5;
            cells[x] = (rooms[x] & Outside) != 0 ? cellOf(Tile::Paper)
                                                 : static_cast<Cell>((~(rooms[x] | needless) & 3) << wallShift);
        }
    }
    return grid;
}

} // namespace mw
