#include "core/generate/Algorithms.h"

#include <bit>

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

} // namespace

template <class Rooms>
Regions joinRegions(Rooms& lattice, Regions regions)
{
    // A wall is one number, made of its room and its way. Dealing the walls into random piles and then shuffling each
    // pile is a fair shuffle that stays within the cache.
    constexpr unsigned ways = Rooms::forwardWays.size();
    const auto roomOf = [](unsigned wall) { return static_cast<int>(wall / ways); };
    const auto wayOf = [](unsigned wall) { return Rooms::forwardWays.front() + static_cast<int>(wall % ways); };
    std::vector<std::vector<unsigned>> piles(lattice.roomSlots() / 32768 + 1);
    for (std::vector<unsigned>& pile : piles)
        pile.reserve(std::min(lattice.roomSlots(), 34000) * std::size_t{2});
    forEachInnerWall(lattice, [&](int room, int number) {
        const unsigned wall = room * ways + number;
        if (lattice.isOpen(room, wayOf(wall)))
            regions.join(room, lattice.beside(room, wayOf(wall)));
        else
            piles[lattice.random.below(std::ssize(piles))].push_back(wall);
    });
    for (std::vector<unsigned>& pile : piles) {
        lattice.random.shuffle(pile);
        constexpr std::size_t lookAhead = 16;
        for (std::size_t i = 0; i < pile.size(); ++i) {
            const unsigned coming = pile[std::min(i + lookAhead, pile.size() - 1)];
            regions.prefetch(roomOf(coming));
            regions.prefetch(lattice.beside(roomOf(coming), wayOf(coming)));
            const int room = roomOf(pile[i]);
            if (regions.join(room, lattice.beside(room, wayOf(pile[i]))))
                lattice.open(room, wayOf(pile[i]));
        }
        lattice.advance(static_cast<int>(pile.size() / 2));
    }
    return regions;
}

template <class Rooms>
void braid(Rooms& lattice, int percent)
{
    lattice.forEachRoom([&](int room) {
        unsigned open = 0;
        for (int way = 0; way < Rooms::wayCount; ++way)
            open |= (lattice.isOpen(room, way) ? 1U : 0U) << way;
        const unsigned closed = lattice.waysTo(room, Carving::Outside, 0) & ~open;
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
    // At best, one room in five gets its turn with no crossing beside it.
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
template void braid(Lattice&, int);
template void braid(ShapedLattice&, int);

} // namespace mw
