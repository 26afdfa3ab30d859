#include "core/base/Parallel.h"
#include "core/generate/Algorithms.h"

#include <bit>
#include <memory_resource>

// What opens and closes single walls of a maze, wherever they are.

namespace mw {
namespace {

/// Calls `visit(room, number)` for each wall between two rooms that are inside. The number is that of a forward way.
template <class Rooms, class Visit>
void forEachInnerWall(Rooms& lattice, const Visit& visit)
{
    lattice.forEachRoom([&](int room) {
        for (int number = 0; number < std::ssize(Rooms::forwardWays); ++number) {
            const int next = lattice.beside(room, Rooms::forwardWays[number]);
            if (next > room && ((lattice[room] | lattice[next]) & Carving::Outside) == 0)
                visit(room, number);
        }
    });
}

/// With rooms all round it, so that the maze can always be joined up around it.
bool hasRoomToCross(const Lattice& lattice, int room)
{
    return std::ranges::all_of(std::array{room - lattice.stride, room, room + lattice.stride}, [&](int middle) {
        return ((lattice[middle - 1] | lattice[middle] | lattice[middle + 1]) & Carving::Outside) == 0;
    });
}

/// Kruskal's algorithm. A wall is one number, made of its room and its way.
template <class Rooms>
class WallOpener {
public:
    /// Dealing the walls into random piles and then shuffling each pile is a fair shuffle that stays within the cache.
    WallOpener(Rooms& lattice, Regions& regions) : m_lattice(lattice), m_regions(regions)
    {
        preferHugePages(m_memory.get(), m_memoryBytes);
        for (int pile = 0; pile <= lattice.roomSlots() / 32768; ++pile)
            m_piles.push_back(emptyPile(std::min(lattice.roomSlots(), 34000) * std::size_t{ways}));
        forEachInnerWall(lattice, [&](int room, int number) {
            const unsigned wall = room * ways + number;
            if (lattice.isOpen(room, wayOf(wall)))
                regions.join(room, roomBeyond(wall));
            else
                m_piles[lattice.random.below(std::ssize(m_piles))].push_back(wall);
        });
        // Each pile gets the numbers that it would get if they were shuffled in turn.
        std::vector<Random> randoms;
        for (const Pile& pile : m_piles) {
            randoms.push_back(lattice.random);
            lattice.random.skip(pile.empty() ? 0 : pile.size() - 1);
        }
        forEachInParallel(m_piles.begin(), m_piles.end(),
                          [&](Pile& pile) { Random(randoms[&pile - m_piles.data()]).shuffle(pile); });
    }

    void openInOrder()
    {
        for (const Pile& pile : m_piles) {
            for (std::size_t i = 0; i < pile.size(); ++i) {
                prefetch(pile, i);
                if (m_regions.join(roomOf(pile[i]), roomBeyond(pile[i])))
                    m_lattice.open(roomOf(pile[i]), wayOf(pile[i]));
            }
            m_lattice.advance(static_cast<int>(pile.size() / 2));
        }
    }

    /// Decides most walls of a fresh lattice band by band, where each band fits the cache and any core can take one.
    /// The maze stays the same: a region that does not reach the edge of its band has all its walls in the band, so
    /// the first of them would be opened whatever the other bands do.
    void settleWithinBands()
    {
        constexpr std::ptrdiff_t bandsAtOnce = 16;
        std::vector<Band> bands = dealIntoBands();
        for (auto first = bands.begin(); first != bands.end();) {
            const auto end = first + std::min(bandsAtOnce, bands.end() - first);
            forEachInParallel(first, end, [this](Band& band) { settle(band); });
            m_lattice.advance(static_cast<int>(end - first) * bandRooms);
            first = end;
        }
        forEachInParallel(m_piles.begin(), m_piles.end(), [&](Pile& pile) {
            std::size_t kept = 0;
            for (const unsigned wall : pile) {
                pile[kept] = wall;
                kept += bands[wall / bandWalls].isLeft[wall % bandWalls] ? 1 : 0;
            }
            pile.resize(kept);
        });
    }

    static constexpr int bandRooms = 1 << 17;

private:
    using Pile = std::pmr::vector<unsigned>;
    static constexpr unsigned ways = Rooms::forwardWays.size();
    static constexpr unsigned bandWalls = bandRooms * ways;
    /// On the room that stands for a region which reaches the edge of its band.
    static constexpr Carving::Flags reachesEdge = Carving::Frontier;

    struct Band {
        Pile walls; ///< Those between two of its rooms, in their order.
        std::vector<bool> isLeft = std::vector<bool>(bandWalls);
    };

    static int roomOf(unsigned wall) { return static_cast<int>(wall / ways); }
    static int wayOf(unsigned wall) { return Rooms::forwardWays.front() + static_cast<int>(wall % ways); }
    int roomBeyond(unsigned wall) const { return m_lattice.beside(roomOf(wall), wayOf(wall)); }

    Pile emptyPile(std::size_t capacity)
    {
        Pile pile(&m_arena);
        pile.reserve(capacity);
        return pile;
    }

    [[gnu::always_inline]] void prefetch(const Pile& pile, std::size_t at) const
    {
        constexpr std::size_t lookAhead = 16;
        const unsigned coming = pile[std::min(at + lookAhead, pile.size() - 1)];
        m_regions.prefetch(roomOf(coming));
        m_regions.prefetch(roomBeyond(coming));
    }

    std::vector<Band> dealIntoBands()
    {
        std::vector<Band> bands;
        for (int band = 0; band <= m_lattice.roomSlots() / bandRooms; ++band)
            bands.push_back({emptyPile(bandWalls)});
        for (const Pile& pile : m_piles) {
            for (const unsigned wall : pile) {
                Band& band = bands[wall / bandWalls];
                if (roomBeyond(wall) / bandRooms == roomOf(wall) / bandRooms) {
                    band.walls.push_back(wall);
                } else {
                    band.isLeft[wall % bandWalls] = true;
                    m_lattice[roomOf(wall)] |= reachesEdge;
                    m_lattice[roomBeyond(wall)] |= reachesEdge;
                }
            }
        }
        return bands;
    }

    void settle(Band& band)
    {
        for (std::size_t i = 0; i < band.walls.size(); ++i) {
            prefetch(band.walls, i);
            const unsigned wall = band.walls[i];
            const int one = m_regions.find(roomOf(wall));
            const int other = m_regions.find(roomBeyond(wall));
            if (one == other)
                continue;
            if ((m_lattice[one] & m_lattice[other] & reachesEdge) != 0) {
                band.isLeft[wall % bandWalls] = true;
            } else {
                const int joinedEdge = (m_lattice[one] | m_lattice[other]) & reachesEdge;
                m_lattice[m_regions.joinRoots(one, other)] |= joinedEdge;
                m_lattice.open(roomOf(wall), wayOf(wall));
            }
        }
    }

    Rooms& m_lattice;
    Regions& m_regions;
    /// Each wall lies in a pile and in a band. Neither is large enough to get huge pages by itself.
    std::size_t m_memoryBytes = sizeof(unsigned) * ways * m_lattice.roomSlots() * 9 / 4;
    std::unique_ptr<std::byte[]> m_memory = std::make_unique_for_overwrite<std::byte[]>(m_memoryBytes);
    std::pmr::monotonic_buffer_resource m_arena{m_memory.get(), m_memoryBytes};
    std::vector<Pile> m_piles;
};

} // namespace

template <class Rooms>
Regions joinRegions(Rooms& lattice, Regions regions)
{
    WallOpener(lattice, regions).openInOrder();
    return regions;
}

template <class Rooms>
void carveKruskal(Rooms& lattice)
{
    Regions regions(lattice.roomSlots());
    WallOpener opener(lattice, regions);
    if (lattice.roomSlots() > 2 * WallOpener<Rooms>::bandRooms)
        opener.settleWithinBands();
    opener.openInOrder();
}

template <class Rooms>
void braid(Rooms& lattice, int percent)
{
    lattice.forEachRoom([&](int room) {
        unsigned open = 0;
        for (int way = 0; way < Rooms::wayCount; ++way)
            open |= (lattice.isOpen(room, way) ? 1U : 0U) << way;
        const unsigned closed = waysInside(lattice, room) & ~open;
        if (std::has_single_bit(open) && closed != 0 && lattice.random.chance(percent))
            lattice.open(room, lattice.pickWay(closed));
    });
}

// The crossings are joined first. The maze that was there keeps each passage that makes no loop with them.
QList<int> weave(Lattice& lattice, int percent)
{
    std::vector<int> rooms;
    lattice.forEachRoom([&](int room) { rooms.push_back(room); });
    lattice.random.shuffle(rooms);
    Regions regions(lattice.roomSlots());
    QList<int> crossings;
    // About one room in six can get its turn with no crossing beside it.
    const auto wanted = static_cast<qsizetype>((rooms.size() * percent + 599) / 600);
    for (const int room : rooms) {
        if (crossings.size() == wanted)
            break;
        if (!hasRoomToCross(lattice, room))
            continue;
        std::array ends{regions.find(room - 1), regions.find(room + 1), regions.find(room - lattice.stride),
                        regions.find(room + lattice.stride)};
        std::ranges::sort(ends);
        if (std::ranges::adjacent_find(ends) != ends.end())
            continue;
        regions.join(room - 1, room + 1);
        regions.join(room - lattice.stride, room + lattice.stride);
        lattice.shutOut(room);
        for (int way = 0; way < Lattice::wayCount; ++way)
            lattice.open(room, way);
        crossings.append(lattice.cellIndexOf(room));
    }
    forEachInnerWall(lattice, [&](int room, int number) {
        const int way = Lattice::forwardWays[number];
        if (lattice.isOpen(room, way) && !regions.join(room, lattice.beside(room, way)))
            lattice.close(room, way);
    });
    joinRegions(lattice, std::move(regions));
    return crossings;
}

template Regions joinRegions(Lattice&, Regions);
template Regions joinRegions(ShapedLattice&, Regions);
template void carveKruskal(Lattice&);
template void carveKruskal(ShapedLattice&);
template void braid(Lattice&, int);
template void braid(ShapedLattice&, int);

} // namespace mw
