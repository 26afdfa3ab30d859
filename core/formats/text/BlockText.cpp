#include "core/base/HugePages.h"
#include "core/formats/CommonFormats.h"
#include "core/formats/MazeKeys.h"

namespace mw {

QByteArray writeBlockText(const Grid& original)
{
    Grid grid = original;
    const EnumSet<Tile> used = grid.tilesUsed();
    for (const TileRow& row : tileRows) {
        if (row.fileVersion > 1 && used.has(row.tile))
            grid.replace(row.tile, row.traits.has(Trait::StopsBot) ? Tile::Wall : Tile::Floor);
    }
    QByteArray out;
    reserveInHugePages(out, qsizetype{grid.cellCount()} + grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        appendTileRow(out, grid, y);
        out += '\n';
    }
    return out;
}

bool blockTextSurelyHolds(const Grid& grid)
{
    bool isWalledIn = true;
    for (const QRect side :
         {QRect(0, 0, grid.width(), 1), QRect(0, 0, 1, grid.height()), QRect(0, grid.height() - 1, grid.width(), 1),
          QRect(grid.width() - 1, 0, 1, grid.height())})
        forEachCell(side, [&](QPoint cell) { isWalledIn &= grid.tile(cell) == Tile::Wall; });
    return isWalledIn && !grid.hasThinWalls() &&
           grid.tilesUsed() == EnumSet<Tile>{Tile::Floor, Tile::Wall, Tile::Start, Tile::Goal};
}

} // namespace mw
