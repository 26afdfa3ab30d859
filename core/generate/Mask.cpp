#include "core/generate/Mask.h"

#include "core/generate/Algorithms.h"

#include <deque>

namespace mw {

namespace {

bool isOutside(const Carving& lattice, int room)
{
    return (lattice[room] & Carving::Outside) != 0;
}

/// Takes in the rooms on the way back from this one to its piece.
template <class Rooms>
void reopenWayBack(Rooms& lattice, int room)
{
    while (isOutside(lattice, room)) {
        const int back = lattice.beside(room, lattice.remembered(room));
        lattice[room] = Carving::Visited;
        room = back;
    }
}

/// All pieces spread over the outside at one pace. Where two that are still apart meet, their ways there are a bridge.
template <class Rooms>
void bridgePieces(Rooms& lattice, Regions pieces)
{
    std::vector<bool> isFree(lattice.roomSlots());
    std::vector<bool> isClaimed(lattice.roomSlots());
    std::deque<int> frontier;
    lattice.forEachRoom([&](int room) {
        isFree[room] = isOutside(lattice, room);
        isClaimed[room] = !isFree[room];
        if (isClaimed[room] && waysTo<Carving::Outside>(lattice, room) != 0)
            frontier.push_front(room); // Lowest first: letters read best when they are joined at their feet.
    });
    for (; !frontier.empty(); frontier.pop_front()) {
        const int room = frontier.front();
        for (int way = 0; way < Rooms::wayCount; ++way) {
            const int next = lattice.beside(room, way);
            if (isFree[next]) {
                isFree[next] = false;
                isClaimed[next] = true;
                lattice.remember(next, lattice.wayBack(room, way));
                pieces.join(room, next);
                frontier.push_back(next);
            } else if (isClaimed[next] && pieces.join(room, next)) {
                reopenWayBack(lattice, room);
                reopenWayBack(lattice, next);
            }
        }
    }
}

} // namespace

template <class Rooms>
void cutToMask(Rooms& lattice, const QByteArray& mask)
{
    int rooms = 0;
    int lastRoom = 0;
    lattice.forEachRoom([&](int room) {
        if (mask[lattice.cellIndexOf(room)] == 0)
            return lattice.shutOut(room);
        ++rooms;
        lastRoom = room;
    });
    if (rooms < 2)
        throw Error(Text::tr(
            "the outline leaves fewer than two rooms; make the maze larger, or use a picture that is dark on light"));
    Regions pieces = joinRegions(lattice);
    if (pieces.sizeOf(lastRoom) == rooms)
        return;
    bridgePieces(lattice, std::move(pieces));
    joinRegions(lattice);
}

template void cutToMask(Lattice&, const QByteArray&);
template void cutToMask(ShapedLattice&, const QByteArray&);

} // namespace mw
