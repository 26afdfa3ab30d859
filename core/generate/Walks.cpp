#include "core/generate/Algorithms.h"
#include <QVarLengthArray>

// The algorithms that grow a maze from room to room.
namespace mw {
namespace {

template <class Rooms>
unsigned waysToNew(const Rooms& lattice, int room)
{
    return (waysTo<Carving::Outside>(lattice, room) | waysTo<Carving::Visited>(lattice, room)) ^ everyWay<Rooms>;
}

template <class Rooms>
unsigned waysToOld(const Rooms& lattice, int room)
{
    return waysInside(lattice, room) & waysTo<Carving::Visited>(lattice, room);
}

template <class Rooms>
[[gnu::always_inline]] inline int extend(Rooms& lattice, int room, int way)
{
    lattice.open(room, way);
    const int next = lattice.beside(room, way);
    lattice[next] |= Carving::Visited;
    lattice.advance();
    return next;
}

constexpr int joined = Carving::Visited | Carving::Linked;

/// A place for each room, of which only those in use ever take memory.
using RoomStack = QVarLengthArray<int, 1>;

/// `forks` takes only the rooms that are left with another way still to try.
template <class Rooms>
void backtrackFrom(Rooms& lattice, int first, RoomStack& forks)
{
    lattice[first] |= Carving::Visited;
    forks[0] = first;
    for (int forkCount = 1; forkCount > 0;) {
        int room = forks[--forkCount];
        while (const unsigned ways = waysToNew(lattice, room)) {
            forks[forkCount] = room;
            forkCount += (ways & (ways - 1)) != 0 ? 1 : 0;
            const int way = lattice.pickWay(ways);
            const int back = lattice.wayBack(room, way);
            room = lattice.beside(room, way);
            lattice.point(room, back, joined);
            lattice.advance();
        }
    }
}

} // namespace

template <class Rooms>
void carveBacktracker(Rooms& lattice)
{
    RoomStack forks(lattice.roomSlots());
    backtrackFrom(lattice, lattice.randomRoom(), forks);
    lattice.openLinks();
}

template <class Rooms>
void carvePrim(Rooms& lattice)
{
    // Every neighbour is written to the list, but only a new one is counted. A branch there could not be predicted.
    std::vector<int> frontier;
    int size = 0;
    const auto widen = [&](int room) {
        if (size + Rooms::wayCount > std::ssize(frontier))
            frontier.resize(std::size_t{2} * (size + Rooms::wayCount));
        for (int way = 0; way < Rooms::wayCount; ++way) {
            const int next = lattice.beside(room, way);
            frontier[size] = next;
            size += (lattice[next] & (Carving::Visited | Carving::Frontier | Carving::Outside)) == 0 ? 1 : 0;
            lattice[next] |= Carving::Frontier;
        }
    };
    const int first = lattice.randomRoom();
    lattice[first] |= Carving::Visited;
    widen(first);
    while (size > 0) {
        int& picked = frontier[lattice.random.below(size)];
        const int room = picked;
        --size;
        picked = frontier[size];
        lattice.point(room, lattice.pickWay(waysToOld(lattice, room)), joined);
        widen(room);
        lattice.advance();
    }
    lattice.openLinks();
}

// Loop-erased random walks. Any root and any order of walks give every maze with equal chance; from the centre the
// first walks are shortest.
template <class Rooms>
void carveWilson(Rooms& lattice)
{
    lattice[lattice.middleRoom()] |= Carving::Visited;
    typename Rooms::Dice dice;
    lattice.forEachRoom([&](int first) {
        for (int room = first; (lattice[room] & Carving::Visited) == 0;) {
            const int way = dice.nextWay(lattice.random);
            const int next = lattice.beside(room, way);
            if ((lattice[next] & Carving::Outside) != 0)
                continue;
            lattice.point(room, way, 0);
            room = next;
        }
        for (int room = first; (lattice[room] & Carving::Visited) == 0;
             room = lattice.beside(room, lattice.remembered(room))) {
            lattice[room] |= joined;
            lattice.advance();
        }
    });
    lattice.openLinks();
}

// Hunting in reading order from the first room means that each new room found has an old one above or beside it.
template <class Rooms>
void carveHuntAndKill(Rooms& lattice)
{
    lattice.forEachRoom([&](int room) {
        if ((lattice[room] & Carving::Visited) != 0)
            return;
        if (const unsigned ways = waysToOld(lattice, room))
            lattice.open(room, lattice.pickWay(ways));
        lattice[room] |= Carving::Visited;
        while (const unsigned ways = waysToNew(lattice, room))
            room = extend(lattice, room, lattice.pickWay(ways));
    });
    // A triangle at the left of its row may have neither.
    if constexpr (std::is_same_v<Rooms, ShapedLattice>)
        joinRegions(lattice);
}

// Grows from the newest room three times in four, and otherwise from any.
template <class Rooms>
void carveGrowingTree(Rooms& lattice)
{
    std::vector<int> active{lattice.randomRoom()};
    lattice[active.back()] |= Carving::Visited;
    while (!active.empty()) {
        int& room = lattice.random.chance(75) ? active.back() : active[lattice.random.below(std::ssize(active))];
        if (const unsigned ways = waysToNew(lattice, room)) {
            active.push_back(extend(lattice, room, lattice.pickWay(ways)));
        } else {
            room = active.back();
            active.pop_back();
        }
    }
}

template <class Rooms>
void joinHalls(Rooms& lattice)
{
    RoomStack forks(lattice.roomSlots());
    lattice.forEachRoom([&](int room) {
        if ((lattice[room] & Carving::Visited) == 0)
            backtrackFrom(lattice, room, forks);
    });
    lattice.openLinks();
    joinRegions(lattice);
}

void carveRooms(Lattice& lattice)
{
    const QRect all(0, 0, lattice.width, lattice.height);
    const auto roomAt = [&](QPoint place) { return lattice.room(place.x(), place.y()); };
    for (int tries = lattice.width * lattice.height / 12 + 1; tries > 0; --tries) {
        const std::array numbers{lattice.random.below(lattice.width), lattice.random.below(lattice.height),
                                 lattice.random.between(2, 5), lattice.random.between(2, 4)};
        const QRect hall(numbers[0], numbers[1], numbers[2], numbers[3]);
        bool free = all.contains(hall);
        forEachCell(grown(hall, 1) & all,
                    [&](QPoint place) { free = free && (lattice[roomAt(place)] & Carving::Visited) == 0; });
        if (!free)
            continue;
        forEachCell(hall, [&](QPoint place) {
            lattice[roomAt(place)] = Carving::Visited | (place.x() < hall.right() ? Lattice::OpenRight : 0) |
                                     (place.y() < hall.bottom() ? Lattice::OpenDown : 0);
        });
    }
    joinHalls(lattice);
}

template void carveBacktracker(Lattice&);
template void carvePrim(Lattice&);
template void carveWilson(Lattice&);
template void carveHuntAndKill(Lattice&);
template void carveGrowingTree(Lattice&);
template void carveBacktracker(ShapedLattice&);
template void carvePrim(ShapedLattice&);
template void carveWilson(ShapedLattice&);
template void carveHuntAndKill(ShapedLattice&);
template void carveGrowingTree(ShapedLattice&);
template void joinHalls(ShapedLattice&);

} // namespace mw
