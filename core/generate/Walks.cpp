#include "core/generate/Algorithms.h"

#include <bit>

// The algorithms that grow a maze from room to room.
namespace mw {
namespace {

int extend(Lattice& lattice, int room, int way)
{
    lattice.open(room, way);
    const int next = lattice.beside(room, way);
    lattice[next] |= Lattice::Visited;
    lattice.advance();
    return next;
}

/// Each room remembers the way back, so there is no stack.
void backtrackFrom(Lattice& lattice, int first)
{
    lattice[first] |= Lattice::Visited;
    for (int room = first;;) {
        if (const unsigned ways = lattice.waysToNew(room)) {
            const int way = lattice.pickWay(ways);
            room = extend(lattice, room, way);
            lattice.remember(room, way ^ 2);
        } else if (room == first) {
            return;
        } else {
            room = lattice.beside(room, lattice.remembered(room));
        }
    }
}

} // namespace

void carveBacktracker(Lattice& lattice)
{
    backtrackFrom(lattice, lattice.randomRoom());
}

void carvePrim(Lattice& lattice)
{
    std::vector<int> frontier;
    const auto settle = [&](int room) {
        lattice[room] |= Lattice::Visited;
        for (unsigned ways = lattice.waysTo(room, Lattice::Visited | Lattice::Frontier | Lattice::Outside, 0);
             ways != 0; ways &= ways - 1) {
            frontier.push_back(lattice.beside(room, std::countr_zero(ways)));
            lattice[frontier.back()] |= Lattice::Frontier;
        }
    };
    settle(lattice.randomRoom());
    while (!frontier.empty()) {
        int& picked = frontier[lattice.random.below(std::ssize(frontier))];
        const int room = picked;
        picked = frontier.back();
        frontier.pop_back();
        lattice.open(room, lattice.pickWay(lattice.waysToOld(room)));
        settle(room);
        lattice.advance();
    }
}

// Loop-erased random walks. Any root and any order of walks give every maze with equal chance; from the centre the
// first walks are shortest.
void carveWilson(Lattice& lattice)
{
    lattice[lattice.room(lattice.width / 2, lattice.height / 2)] |= Lattice::Visited;
    std::uint64_t bits = 0;
    int waysInBits = 0;
    lattice.forEachRoom([&](int first) {
        for (int room = first; (lattice[room] & Lattice::Visited) == 0; bits >>= 2, --waysInBits) {
            if (waysInBits == 0) {
                bits = lattice.random.next();
                waysInBits = 32;
            }
            const auto way = static_cast<int>(bits & 3);
            const int next = lattice.beside(room, way);
            if ((lattice[next] & Lattice::Outside) != 0)
                continue;
            lattice.remember(room, way);
            room = next;
        }
        for (int room = first; (lattice[room] & Lattice::Visited) == 0;
             room = lattice.beside(room, lattice.remembered(room))) {
            lattice[room] |= Lattice::Visited;
            lattice.open(room, lattice.remembered(room));
            lattice.advance();
        }
    });
}

// Hunting in reading order from the first room means that each new room found has an old one above or beside it.
void carveHuntAndKill(Lattice& lattice)
{
    lattice.forEachRoom([&](int room) {
        if ((lattice[room] & Lattice::Visited) != 0)
            return;
        if (const unsigned ways = lattice.waysToOld(room))
            lattice.open(room, lattice.pickWay(ways));
        lattice[room] |= Lattice::Visited;
        while (const unsigned ways = lattice.waysToNew(room))
            room = extend(lattice, room, lattice.pickWay(ways));
    });
}

// Grows from the newest room three times in four, and otherwise from any.
void carveGrowingTree(Lattice& lattice)
{
    std::vector<int> active{lattice.randomRoom()};
    lattice[active.back()] |= Lattice::Visited;
    while (!active.empty()) {
        int& room = lattice.random.chance(75) ? active.back() : active[lattice.random.below(std::ssize(active))];
        if (const unsigned ways = lattice.waysToNew(room)) {
            active.push_back(extend(lattice, room, lattice.pickWay(ways)));
        } else {
            room = active.back();
            active.pop_back();
        }
    }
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
                    [&](QPoint place) { free = free && (lattice[roomAt(place)] & Lattice::Visited) == 0; });
        if (!free)
            continue;
        forEachCell(hall, [&](QPoint place) {
            lattice[roomAt(place)] = Lattice::Visited | (place.x() < hall.right() ? Lattice::OpenRight : 0) |
                                     (place.y() < hall.bottom() ? Lattice::OpenDown : 0);
        });
    }
    lattice.forEachRoom([&](int room) {
        if ((lattice[room] & Lattice::Visited) == 0)
            backtrackFrom(lattice, room);
    });
    joinRegions(lattice);
}

} // namespace mw
