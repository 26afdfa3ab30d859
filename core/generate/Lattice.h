#pragma once

#include "core/generate/Carving.h"
#include "core/grid/Grid.h"

namespace mw {

/// Square rooms being joined into a maze, inside a ring of rooms that are outside. Ways are the values of Direction.
class Lattice : public Carving {
public:
    enum OwnFlag : std::uint8_t { OpenRight = 1, OpenDown = 2, WayBits = 0x30 };

    static constexpr int wayCount = 4;
    /// Each wall lies on one of these ways of the lower-numbered room beside it.
    static constexpr std::array forwardWays{1, 2};

    /// Gives each way with equal chance, whether or not a room lies there.
    class Dice {
    public:
        int nextWay(Random& random)
        {
            if (m_waysLeft == 0) {
                m_bits = random.next();
                m_waysLeft = 32;
            }
            const auto way = static_cast<int>(m_bits & 3);
            m_bits >>= 2;
            --m_waysLeft;
            return way;
        }

    private:
        std::uint64_t m_bits = 0;
        int m_waysLeft = 0;
    };

    Lattice(QSize size, std::uint64_t seed, const Task& task);

    int room(int x, int y) const { return (y + 1) * stride + x + 1; }
    int cellIndexOf(int room) const { return (room / stride - 1) * width + room % stride - 1; }
    int beside(int room, int way) const { return room + m_steps[way]; }
    /// The way from the room there back to this one.
    static int wayBack(int /*room*/, int way) { return way ^ 2; }
    int middleRoom() const { return room(width / 2, height / 2); }
    int randomRoom();

    void open(int room, int way) { (*this)[room + m_owners[way]] |= flagOf(way); }
    void close(int room, int way) { (*this)[room + m_owners[way]] &= ~flagOf(way); }
    bool isOpen(int room, int way) const { return ((*this)[room + m_owners[way]] & flagOf(way)) != 0; }
    void shutOut(int room);

    /// One of the ways, each as likely as the others.
    int pickWay(unsigned ways) { return wayTable[random.below(12)][ways]; }

    void remember(int room, int way)
    {
        (*this)[room] = static_cast<std::uint8_t>(((*this)[room] & ~WayBits) | way << 4);
    }
    /// The same for a room that no wall has been opened to, with all its flags. Nothing is read, so nothing waits.
    void point(int room, int way, int flags) { (*this)[room] = static_cast<Flags>(flags | way << 4); }
    /// Opens the way that each Linked room remembers.
    void openLinks();
    int remembered(int room) const { return ((*this)[room] & WayBits) >> 4; }

    template <class Visit>
    void forEachRoom(const Visit& visit)
    {
        for (int y = 0; y < height; ++y) {
            for (int at = room(0, y), end = at + width; at < end; ++at)
                visit(at);
        }
    }

    /// The rooms that are outside become paper.
    Grid toGrid() const;

    const int width;
    const int height;
    const int stride;

private:
    static constexpr auto wayTable = [] {
        std::array<std::array<std::uint8_t, 16>, 12> table{};
        for (unsigned ways = 1; ways < 16; ++ways) {
            for (unsigned slot = 0, way = 0; slot < 12; way = (way + 1) % 4) {
                if ((ways >> way & 1) != 0)
                    table[slot++][ways] = static_cast<std::uint8_t>(way);
            }
        }
        return table;
    }();

    static std::uint8_t flagOf(int way) { return way % 2 == 1 ? OpenRight : OpenDown; }

    std::array<int, wayCount> m_steps;
    std::array<int, wayCount> m_owners;
};

} // namespace mw
