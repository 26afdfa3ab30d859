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
    QByteArray text;
    text.reserve(qsizetype{grid.cellCount()} + grid.height());
    streamBlockText(grid, [&text](const QByteArray& piece) { text += piece; });
    return text;
}

void streamBlockText(const Grid& grid, const std::function<void(const QByteArray&)>& write)
{
    constexpr qsizetype pieceBytes = 1 << 18;
    QByteArray piece;
    for (int y = 0; y < grid.height(); ++y) {
        appendTileRow(piece, grid, y);
        piece += '\n';
        if (piece.size() >= pieceBytes || y + 1 == grid.height()) {
            write(piece);
            piece.resize(0);
        }
    }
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
