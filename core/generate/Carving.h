#pragma once

#include "core/base/HugePages.h"
#include "core/base/Random.h"
#include "core/base/Task.h"

#include <QtGlobal>

#include <vector>

namespace mw {

/// What the lattices share while their rooms are joined into a maze: a byte of flags for each room, and the count of
/// work done. What the algorithms draw from `random`, and in which order, is fixed for good: seeds depend on it.
class Carving {
public:
    /// A store through a `std::uint8_t` may alias anything, and so has the compiler read every member again.
    using Flags = char8_t;

    /// A room that is Linked is to be joined to the one that it remembers. A lattice has the other bits for itself.
    enum Flag : std::uint8_t { Visited = 4, Frontier = 8, Outside = 0x40, Linked = 0x80 };

    /// Thrown out of an algorithm when its task is stopped.
    struct Stopped {};

    Flags& operator[](int room) { return m_rooms[room]; }
    Flags operator[](int room) const { return m_rooms[room]; }
    int roomSlots() const { return static_cast<int>(m_rooms.size()); }

    /// Counts rooms as done, for progress and cancelling.
    void advance(int rooms = 1)
    {
        m_done += rooms;
        if (m_done >= m_nextReport)
            report();
    }

    Random random;

protected:
    /// All are outside at first.
    Carving(std::size_t slotCount, std::uint64_t seed, const Task& task) : random(seed), m_task(task)
    {
        reserveInHugePages(m_rooms, slotCount);
        m_rooms.assign(slotCount, Outside);
    }

    const Flags* flagsFrom(int room) const { return &m_rooms[room]; }

private:
    void report();

    std::vector<Flags> m_rooms;
    const Task& m_task;
    qint64 m_done = 0;
    qint64 m_nextReport = 0;
};

/// A bit for each way from a room of the lattice to a neighbour that has the flag. A walk waits for this at each step,
/// and a sum is ready sooner than comparisons would be.
template <Carving::Flag Wanted, class Rooms>
unsigned waysTo(const Rooms& lattice, int room)
{
    unsigned ways = 0;
    for (int way = 0; way < Rooms::wayCount; ++way)
        ways += (lattice[lattice.beside(room, way)] & unsigned{Wanted}) << way;
    return ways / Wanted;
}

template <class Rooms>
constexpr unsigned everyWay = (1U << Rooms::wayCount) - 1;

template <class Rooms>
unsigned waysInside(const Rooms& lattice, int room)
{
    return waysTo<Carving::Outside>(lattice, room) ^ everyWay<Rooms>;
}

} // namespace mw
