#include "core/generate/Algorithms.h"

// The algorithms that work with rectangles on squares. Other shapes have none, so they work with blots of rooms.

namespace mw {
namespace {

/// Parts a blot in two that are each in one piece, with one door between them.
class Divider {
public:
    explicit Divider(ShapedLattice& lattice) : m_lattice(lattice), m_blotOf(lattice.roomSlots(), -1)
    {
        lattice.forEachRoom([this](int room) { m_blotOf[room] = 0; });
    }

    /// Both parts grow from a random room, at a random pace.
    std::array<std::vector<int>, 2> split(std::vector<int> rooms)
    {
        Random& random = m_lattice.random;
        const int whole = m_blotOf[rooms.front()];
        std::swap(rooms[0], rooms[random.below(std::ssize(rooms))]);
        std::swap(rooms[1], rooms[random.between(1, static_cast<int>(rooms.size()) - 1)]);
        std::vector<int> frontier{rooms[0], rooms[1]};
        const int firstPart = m_blots;
        for (const int seed : frontier)
            m_blotOf[seed] = m_blots++;

        std::array<std::vector<int>, 2> parts;
        std::vector<std::pair<int, int>> doors;
        while (!frontier.empty()) {
            std::swap(frontier.back(), frontier[random.below(std::ssize(frontier))]);
            const int room = frontier.back();
            frontier.pop_back();
            parts[m_blotOf[room] - firstPart].push_back(room);
            for (int way = 0; way < ShapedLattice::wayCount; ++way) {
                const int next = m_lattice.beside(room, way);
                if (m_blotOf[next] == whole) {
                    m_blotOf[next] = m_blotOf[room];
                    frontier.push_back(next);
                } else if (m_blotOf[next] >= firstPart && m_blotOf[next] != m_blotOf[room]) {
                    doors.emplace_back(room, way);
                }
            }
        }
        const auto [room, way] = random.pick(std::span(doors));
        m_lattice.open(room, way);
        return parts;
    }

private:
    ShapedLattice& m_lattice;
    std::vector<int> m_blotOf;
    int m_blots = 1;
};

/// The rooms with all their neighbours.
QList<int> widened(const ShapedLattice& lattice, const QList<int>& rooms)
{
    QList<int> wider = rooms;
    for (const int room : rooms) {
        for (int way = 0; way < ShapedLattice::wayCount; ++way) {
            const int next = lattice.beside(room, way);
            if ((lattice[next] & Carving::Outside) == 0 && !wider.contains(next))
                wider.append(next);
        }
    }
    return wider;
}

bool holdsRing(const ShapedLattice& lattice, const QList<int>& rooms)
{
    int innerWays = 0;
    for (const int room : rooms) {
        for (int way = 0; way < ShapedLattice::wayCount; ++way)
            innerWays += rooms.contains(lattice.beside(room, way)) ? 1 : 0;
    }
    return innerWays / 2 >= rooms.size();
}

} // namespace

void carveDivision(ShapedLattice& lattice)
{
    std::vector<std::vector<int>> blots(1);
    lattice.forEachRoom([&](int room) { blots.front().push_back(room); });
    Divider divider(lattice);
    while (!blots.empty()) {
        std::vector<int> blot = std::move(blots.back());
        blots.pop_back();
        if (blot.size() == 1)
            lattice.advance();
        else
            std::ranges::move(divider.split(std::move(blot)), std::back_inserter(blots));
    }
}

void carveRooms(ShapedLattice& lattice)
{
    for (int tries = lattice.roomCount() / 20 + 1; tries > 0; --tries) {
        // Triangles take three steps to close a ring.
        QList<int> hall{lattice.randomRoom()};
        for (int steps = 0; steps < 3 && !holdsRing(lattice, hall); ++steps)
            hall = widened(lattice, hall);
        if (std::ranges::any_of(widened(lattice, hall),
                                [&](int room) { return (lattice[room] & Carving::Visited) != 0; }))
            continue;
        for (const int room : std::as_const(hall)) {
            lattice[room] |= Carving::Visited;
            for (int way = 0; way < ShapedLattice::wayCount; ++way) {
                if (hall.contains(lattice.beside(room, way)))
                    lattice.open(room, way);
            }
        }
    }
    joinHalls(lattice);
}

} // namespace mw
