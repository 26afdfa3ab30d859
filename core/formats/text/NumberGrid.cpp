#include "core/formats/CommonFormats.h"

#include "core/edit/Reshape.h"

namespace mw {

QByteArray writeNumberGrid(const Grid& original)
{
    const Grid grid = original.hasThinWalls() ? linesToBlocks(original) : original;
    std::string digits(tileCount, '0');
    digits[cellOf(Tile::Wall)] = '1';
    digits[cellOf(Tile::Start)] = '2';
    digits[cellOf(Tile::Goal)] = '3';
    QByteArray out(qsizetype{grid.cellCount()} * 2, ',');
    char* at = out.data();
    for (int y = 0; y < grid.height(); ++y) {
        for (const Cell cell : std::span(grid.row(y), grid.width())) {
            *at = digits[cell & tileBits];
            at += 2;
        }
        at[-1] = '\n';
    }
    return out;
}

} // namespace mw
