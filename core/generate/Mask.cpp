#include "core/generate/Mask.h"

#include "core/generate/Algorithms.h"

#include <deque>

namespace mw {

namespace {

void shutOut(Lattice& lattice, int room)
{
    lattice[room] = Lattice::Outside;
    lattice[room - 1] &= ~Lattice::OpenRight;
    lattice[room - lattice.stride] &= ~Lattice::OpenDown;
}

bool isOutside(const Lattice& lattice, int room)
{
    return (lattice[room] & Lattice::Outside) != 0;
}

/// Takes in the rooms on the way back from this one to its piece.
void reopenWayBack(Lattice& lattice, int room)
{
    while (isOutside(lattice, room)) {
        const int back = lattice.beside(room, lattice.remembered(room));
        lattice[room] = Lattice::Visited;
        room = back;
    }
}

/// All pieces spread over the outside at one pace. Where two that are still apart meet, their ways there are a bridge.
void bridgePieces(Lattice& lattice, Regions pieces)
{
    std::vector<bool> isFree(lattice.roomSlots());
    std::vector<bool> isClaimed(lattice.roomSlots());
    std::deque<int> frontier;
    lattice.forEachRoom([&](int room) {
        isFree[room] = isOutside(lattice, room);
        isClaimed[room] = !isFree[room];
        if (isClaimed[room] && lattice.waysTo(room, Lattice::Outside, Lattice::Outside) != 0)
            frontier.push_front(room); // Lowest first: letters read best when they are joined at their feet.
    });
    for (; !frontier.empty(); frontier.pop_front()) {
        const int room = frontier.front();
        for (int way = 0; way < 4; ++way) {
            const int next = lattice.beside(room, way);
            if (isFree[next]) {
                isFree[next] = false;
                isClaimed[next] = true;
                lattice.remember(next, way ^ 2);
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

void cutToMask(Lattice& lattice, const QByteArray& mask)
{
    const char* wanted = mask.constData();
    int rooms = 0;
    int lastRoom = 0;
    lattice.forEachRoom([&](int room) {
        if (*wanted++ == 0)
            return shutOut(lattice, room);
        ++rooms;
        lastRoom = room;
    });
    if (rooms < 2)
        throw Error(Text::tr("the mask leaves fewer than two rooms; its shape must be dark on light"));
    Regions pieces = joinRegions(lattice);
    if (pieces.sizeOf(lastRoom) == rooms)
        return;
    bridgePieces(lattice, std::move(pieces));
    joinRegions(lattice);
}

} // namespace mw
