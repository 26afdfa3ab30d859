#include "core/formats/CommonFormats.h"

namespace mw {

QByteArray writeLineDrawing(const Grid& grid)
{
    const int width = grid.width();
    QByteArray out(qsizetype{width * 4 + 2} * (grid.height() * 2 + 1), Qt::Uninitialized);
    char* at = out.data();
    // Without a wall, and with one.
    static constexpr std::array postAndEdge{"o   ", "o---"};
    static constexpr std::array edgeAndCell{"    ", "|   "};
    const auto put = [&at](const char* four) { at = std::copy_n(four, 4, at); };
    for (int y = 0; y <= grid.height(); ++y) {
        const bool border = y == 0 || y == grid.height();
        const Cell* above = grid.row(std::max(y - 1, 0));
        for (int x = 0; x < width; ++x)
            put(postAndEdge[border || (above[x] & wallBelow) != 0]);
        at = std::copy_n("o\n", 2, at);
        if (y == grid.height())
            break;
        const Cell* cells = grid.row(y);
        for (int x = 0; x < width; ++x) {
            put(edgeAndCell[x == 0 || (cells[x - 1] & wallRight) != 0]);
            if (const Tile tile = tileOf(cells[x]); tile == Tile::Start || tile == Tile::Goal)
                at[-2] = rowOf(tile).character;
        }
        at = std::copy_n("|\n", 2, at);
    }
    return out;
}

bool suitsLineDrawing(const Grid& grid)
{
    return grid.hasThinWalls() && EnumSet<Tile>{Tile::Floor, Tile::Start, Tile::Goal}.hasAll(grid.tilesUsed());
}

bool lineDrawingSurelyHolds(const Grid& grid)
{
    return grid.tilesUsed() == EnumSet<Tile>{Tile::Floor, Tile::Start, Tile::Goal};
}

} // namespace mw
