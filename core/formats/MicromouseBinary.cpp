#include "core/formats/CommonFormats.h"
#include "core/formats/SideTable.h"

namespace mw {
namespace {

// The file's bits (N=1, E=2, S=4, W=8) are in the order of Direction.
constexpr unsigned north = 1, east = 2, south = 4, west = 8;

/// The format has no signature, but in a real file the border is closed and neighbours agree on their walls.
bool looksLikeWalls(const QByteArray& bytes, int side)
{
    const auto has = [&](int x, int up, unsigned wall) {
        return (static_cast<unsigned char>(bytes[x * side + up]) & wall) != 0;
    };
    int open = 0;
    int disputed = 0;
    for (int a = 0; a < side; ++a) {
        open += !has(0, a, west) + !has(side - 1, a, east) + !has(a, 0, south) + !has(a, side - 1, north);
        for (int b = 0; b + 1 < side; ++b)
            disputed += (has(a, b, north) != has(a, b + 1, south)) + (has(b, a, east) != has(b + 1, a, west));
    }
    return open <= side / 2 && disputed <= side;
}

} // namespace

std::optional<ReadMaze> readMicromouseBinary(Source& source)
{
    const QByteArray& bytes = source.bytes();
    const int side = bytes.size() == 256 ? 16 : 32;
    if (bytes.size() != side * side || !looksLikeWalls(bytes, side))
        return std::nullopt;
    SideTable table({side, side});
    for (int index = 0; index < bytes.size(); ++index)
        table.give({index / side, side - 1 - index % side}, static_cast<unsigned char>(bytes[index]) & 0x0FU);
    return ReadMaze(table.toMaze(source));
}

QByteArray writeMicromouseBinary(const Grid& grid)
{
    const int longer = std::max(grid.width(), grid.height());
    if (longer > 32)
        throw Error(Text::tr("a .maz file holds at most 32×32 cells, and this maze has %1×%2")
                        .arg(grid.width())
                        .arg(grid.height()));
    const int side = longer <= 16 ? 16 : 32;
    QByteArray bytes;
    for (int index = 0; index < side * side; ++index)
        bytes += static_cast<char>(SideTable::wallsOf(grid, {index / side, grid.height() - 1 - index % side}));
    return bytes;
}

} // namespace mw
