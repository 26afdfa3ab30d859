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

} // namespace

// Sets never cross in a plane, so each is a ring of its columns in order, and two neighbours are in one set exactly
// when one follows the other in the ring.
void carveEller(Lattice& lattice)
{
    const int width = lattice.width;
    std::vector<int> next(width);
    std::iota(next.begin(), next.end(), 0);
    std::vector<int> previous = next;
    for (int y = 0; y < lattice.height; ++y) {
        const bool isLast = y == lattice.height - 1;
        std::uint64_t bits = 0;
        for (int x = 0; x < width; ++x, bits >>= 2) {
            if (x % 32 == 0)
                bits = lattice.random.next();
            std::uint8_t flags = 0;
            if (x + 1 < width && next[x] != x + 1 && (isLast || (bits & 1) != 0)) {
                previous[next[x]] = previous[x + 1];
                next[previous[x + 1]] = next[x];
                next[x] = x + 1;
                previous[x + 1] = x;
                flags = Lattice::OpenRight;
            }
            if (next[x] != x && (isLast || (bits & 2) != 0)) {
                previous[next[x]] = previous[x];
                next[previous[x]] = next[x];
                next[x] = x;
                previous[x] = x;
            } else if (!isLast) {
                flags |= Lattice::OpenDown;
            }
            lattice[lattice.room(x, y)] = flags;
        }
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
        if (const unsigned ways = waysTo(lattice, room, Lattice::Outside, 0) & upOrRight)
            lattice.open(room, lattice.pickWay(ways));
        lattice.advance();
    });
}

} // namespace mw
