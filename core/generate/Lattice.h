#pragma once

#include "core/base/Random.h"
#include "core/base/Task.h"
#include "core/grid/Grid.h"

namespace mw {

/// Rooms being joined into a maze: a byte for each, inside a ring of rooms that are outside.
/// What the algorithms draw from `random`, and in which order, is fixed for good: seeds depend on it.
class Lattice {
public:
    enum Flag : std::uint8_t { OpenRight = 1, OpenDown = 2, Visited = 4, Frontier = 8, WayBits = 0x30, Outside = 0x40 };

    /// Thrown out of an algorithm when its task is stopped.
    struct Stopped {};

    Lattice(QSize size, std::uint64_t seed, const Task& task);

    int room(int x, int y) const { return (y + 1) * stride + x + 1; }
    int beside(int room, int way) const { return room + m_steps[way]; }
    int randomRoom();
    std::uint8_t& operator[](int room) { return m_rooms[room]; }
    std::uint8_t operator[](int room) const { return m_rooms[room]; }

    /// Ways are the values of Direction.
    void open(int room, int way) { m_rooms[room + m_owners[way]] |= way % 2 == 1 ? OpenRight : OpenDown; }
    bool isOpen(int room, int way) const
    {
        return (m_rooms[room + m_owners[way]] & (way % 2 == 1 ? OpenRight : OpenDown)) != 0;
    }

    /// A bit for each way to a neighbour whose flags under `mask` are `value`.
    unsigned waysTo(int room, std::uint8_t mask, std::uint8_t value) const
    {
        unsigned ways = 0;
        for (int way = 0; way < 4; ++way)
            ways |= ((m_rooms[beside(room, way)] & mask) == value ? 1U : 0U) << way;
        return ways;
    }
    unsigned waysToNew(int room) const { return waysTo(room, Visited | Outside, 0); }
    unsigned waysToOld(int room) const { return waysTo(room, Visited | Outside, Visited); }
    /// One of the ways, each as likely as the others.
    int pickWay(unsigned ways) { return wayTable[ways][random.below(12)]; }

    void remember(int room, int way)
    {
        m_rooms[room] = static_cast<std::uint8_t>((m_rooms[room] & ~WayBits) | way << 4);
    }
    int remembered(int room) const { return (m_rooms[room] & WayBits) >> 4; }

    /// Counts rooms as done, for progress and cancelling.
    void advance(int rooms = 1)
    {
        m_done += rooms;
        if (m_done >= m_nextReport)
            report();
    }

    template <class Visit>
    void forEachRoom(const Visit& visit)
    {
        for (int y = 0; y < height; ++y) {
            for (int at = room(0, y), end = at + width; at < end; ++at)
                visit(at);
        }
    }

    int roomSlots() const { return static_cast<int>(m_rooms.size()); }
    Grid toGrid() const;

    const int width;
    const int height;
    const int stride;
    Random random;

private:
    static constexpr auto wayTable = [] {
        std::array<std::array<std::uint8_t, 12>, 16> table{};
        for (unsigned ways = 1; ways < 16; ++ways) {
            for (unsigned slot = 0, way = 0; slot < 12; way = (way + 1) % 4) {
                if ((ways >> way & 1) != 0)
                    table[ways][slot++] = static_cast<std::uint8_t>(way);
            }
        }
        return table;
    }();

    void report();

    std::array<int, 4> m_steps;
    std::array<int, 4> m_owners;
    std::vector<std::uint8_t> m_rooms;
    const Task& m_task;
    qint64 m_done = 0;
    qint64 m_nextReport = 0;
};

/// Union-find over rooms, with path halving and union by size.
class Regions {
public:
    explicit Regions(int count) : m_links(count, -1) {}

    int find(int room)
    {
        while (m_links[room] >= 0) {
            const int parent = m_links[room];
            if (m_links[parent] < 0)
                return parent;
            m_links[room] = m_links[parent];
            room = m_links[parent];
        }
        return room;
    }

    /// False where they were one region already.
    bool join(int a, int b)
    {
        a = find(a);
        b = find(b);
        if (a == b)
            return false;
        if (m_links[a] > m_links[b])
            std::swap(a, b);
        m_links[a] += m_links[b];
        m_links[b] = a;
        return true;
    }

    int sizeOf(int room) { return -m_links[find(room)]; }
    void prefetch(int room) const { __builtin_prefetch(&m_links[room]); }

private:
    std::vector<int> m_links;
};

} // namespace mw
