#include "core/base/Parallel.h"
#include "core/generate/Algorithms.h"

#include <bit>
#include <numeric>

// The algorithms that decide on walls, row by row or over the whole lattice.

namespace mw {
namespace {

constexpr int upWay = static_cast<int>(Direction::Up);
constexpr int rightWay = static_cast<int>(Direction::Right);
constexpr int downWay = static_cast<int>(Direction::Down);

struct Chamber {
    int corner;
    int width;
    int height;
};

/// Puts a wall with one door across the chamber. It becomes the second part, and the first is returned.
Chamber split(Lattice& lattice, Random& random, Chamber& chamber)
{
    const std::uint64_t bits = random.next();
    const bool upright = chamber.width + static_cast<int>(bits & 1) > chamber.height;
    const int along = upright ? chamber.height : chamber.width;
    const int before =
        1 + static_cast<int>(((bits >> 1 & 0x7FFFFFFF) * ((upright ? chamber.width : chamber.height) - 1)) >> 31);
    const auto door = static_cast<int>(((bits >> 32) * along) >> 32);
    const int acrossStep = upright ? 1 : lattice.stride;
    lattice.open(chamber.corner + (before - 1) * acrossStep + door * (upright ? lattice.stride : 1),
                 upright ? rightWay : downWay);
    const Chamber first{chamber.corner, upright ? before : chamber.width, upright ? chamber.height : before};
    chamber = {chamber.corner + before * acrossStep, chamber.width - (upright ? before : 0),
               chamber.height - (upright ? 0 : before)};
    return first;
}

void divide(Lattice& lattice, Random& random, Chamber chamber)
{
    while (chamber.width > 1 && chamber.height > 1)
        divide(lattice, random, split(lattice, random, chamber));
    const int step = chamber.width > 1 ? 1 : lattice.stride;
    const std::uint8_t flag = chamber.width > 1 ? Lattice::OpenRight : Lattice::OpenDown;
    for (int i = 0; i < chamber.width * chamber.height - 1; ++i)
        lattice[chamber.corner + i * step] |= flag;
}

/// The sets of a row's columns that are joined through the rows above. Sets never cross in a plane, so each is a ring
/// of its columns in order, and two neighbours are in one set exactly when one follows the other in the ring.
/// Where there is nothing to do, the same stores change nothing, so neither change needs a branch.
class ColumnSets {
public:
    explicit ColumnSets(int width) : m_next(width)
    {
        std::iota(m_next.begin(), m_next.end(), 0);
        m_previous = m_next;
    }

    /// False where the two were in one set already.
    bool joinToRight(int x)
    {
        const int after = m_next[x];
        link(m_previous[x + 1], after);
        link(x, x + 1);
        return after != x + 1;
    }

    /// False where it was alone already.
    bool detach(int x)
    {
        const int after = m_next[x];
        link(m_previous[x], after);
        link(x, x);
        return after != x;
    }

private:
    void link(int first, int second)
    {
        m_next[first] = second;
        m_previous[second] = first;
    }

    std::vector<int> m_next;
    std::vector<int> m_previous;
};

/// Each column has two tosses of a coin, as two bits.
constexpr int columnsInWord = 32;
enum class Toss : std::uint8_t { Join, Detach };

/// Goes from bit to bit, since a test of each column could not be predicted.
template <class Visit>
void forEachColumnThatWon(const std::vector<std::uint64_t>& tosses, Toss toss, int columns, const Visit& visit)
{
    for (int word = 0; word < std::ssize(tosses); ++word) {
        for (std::uint64_t won = tosses[word] >> static_cast<int>(toss) & 0x5555555555555555; won != 0;
             won &= won - 1) {
            if (const int x = word * columnsInWord + std::countr_zero(won) / 2; x < columns)
                visit(x);
        }
    }
}

} // namespace

void carveEller(Lattice& lattice)
{
    const int width = lattice.width;
    ColumnSets sets(width);
    std::vector<std::uint64_t> tosses((width + columnsInWord - 1) / columnsInWord);
    for (int y = 0; y < lattice.height; ++y) {
        const bool isLast = y == lattice.height - 1;
        for (std::uint64_t& word : tosses)
            word = lattice.random.next() | (isLast ? ~std::uint64_t{0} : 0);
        Lattice::Flags* row = &lattice[lattice.room(0, y)];
        std::fill_n(row, width, isLast ? 0 : Lattice::OpenDown);
        forEachColumnThatWon(tosses, Toss::Join, width - 1,
                             [&](int x) { row[x] |= sets.joinToRight(x) ? Lattice::OpenRight : 0; });
        // The last column of a set keeps its way down.
        forEachColumnThatWon(tosses, Toss::Detach, isLast ? 0 : width,
                             [&](int x) { row[x] ^= sets.detach(x) ? Lattice::OpenDown : 0; });
        lattice.advance(width);
    }
}

// Each large chamber has a seed of its own, so that the maze is the same on any number of cores.
void carveDivision(Lattice& lattice)
{
    constexpr int roomsInPiece = 1 << 16;
    std::vector<std::pair<Chamber, std::uint64_t>> pieces;
    for (std::vector<Chamber> open{{lattice.room(0, 0), lattice.width, lattice.height}}; !open.empty();) {
        if (Chamber& last = open.back(); last.width * last.height > roomsInPiece) {
            open.push_back(split(lattice, lattice.random, last));
        } else {
            pieces.emplace_back(last, lattice.random.next());
            open.pop_back();
        }
    }
    constexpr std::ptrdiff_t piecesAtOnce = 64;
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto end = first + std::min(piecesAtOnce, pieces.end() - first);
        forEachInParallel(first, end, [&](const std::pair<Chamber, std::uint64_t>& piece) {
            Random random(piece.second);
            divide(lattice, random, piece.first);
        });
        for (; first != end; ++first)
            lattice.advance(first->first.width * first->first.height);
    }
}

void carveSidewinder(Lattice& lattice)
{
    for (int y = 0; y < lattice.height; ++y) {
        for (int x = 0, runStart = 0; x < lattice.width; ++x) {
            if (x + 1 < lattice.width && (y == 0 || lattice.random.chance(50))) {
                lattice.open(lattice.room(x, y), rightWay);
            } else if (y > 0) {
                lattice.open(lattice.room(lattice.random.between(runStart, x), y), upWay);
                runStart = x + 1;
            }
        }
        lattice.advance(lattice.width);
    }
}

void carveBinaryTree(Lattice& lattice)
{
    constexpr unsigned upOrRight = 1U << upWay | 1U << rightWay;
    lattice.forEachRoom([&](int room) {
        if (const unsigned ways = waysInside(lattice, room) & upOrRight)
            lattice.open(room, lattice.pickWay(ways));
        lattice.advance();
    });
}

} // namespace mw
