#pragma once

#include "core/generate/Carving.h"
#include "core/grid/Grid.h"

namespace mw {

/// A Lattice for any shape, with its functions. A room is the index of its cell, and a way is the number of a side.
/// The ways that lead nowhere lead to one last room, which is outside.
class ShapedLattice : public Carving {
public:
    static constexpr int wayCount = mostSides;
    static constexpr std::array forwardWays{0, 1, 2, 3, 4, 5};

    struct Dice {
        static int nextWay(Random& random) { return random.below(wayCount); }
    };

    ShapedLattice(Grid blank, std::uint64_t seed, const Task& task);

    static int cellIndexOf(int room) { return room; }
    int beside(int room, int way) const { return m_links[room].neighbours[way]; }
    int wayBack(int room, int way) const;
    int middleRoom() const;
    int randomRoom();
    int roomCount() const { return m_roomCount; }

    void open(int room, int way);
    bool isOpen(int room, int way) const { return (m_links[room].openWays >> way & 1) != 0; }
    void shutOut(int room);

    int pickWay(unsigned ways);

    void remember(int room, int way) { m_links[room].rememberedWay = static_cast<std::uint8_t>(way); }
    void point(int room, int way, int flags)
    {
        (*this)[room] = static_cast<Flags>(flags);
        remember(room, way);
    }
    void openLinks();
    int remembered(int room) const { return m_links[room].rememberedWay; }

    template <class Visit>
    void forEachRoom(const Visit& visit) const
    {
        for (int y = 0; y < m_blank.height(); ++y) {
            const int first = m_blank.indexOf({0, y});
            for (int room = first, end = first + m_blank.shape().cellsInRow(y, m_blank.width()); room < end; ++room)
                visit(room);
        }
    }

    Grid toGrid() const;

private:
    struct Links {
        std::array<int, wayCount> neighbours{};
        std::uint8_t openWays = 0;
        std::uint8_t rememberedWay = 0;
    };

    Grid m_blank;
    std::vector<Links> m_links;
    int m_roomCount = 0;
};

} // namespace mw
