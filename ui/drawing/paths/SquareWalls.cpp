#include "ui/drawing/paths/SquareWalls.h"

#include <QImage>
#include <QPainter>

namespace mw {
namespace {

/// Calls `found(first, last)` for each unbroken row, or column, of the cells that `has`.
template <class Has, class Found>
void forEachStretch(const Grid& grid, Direction way, const Has& has, const Found& found)
{
    const QPoint step = offset(way);
    forEachCell(grid.rect(), [&](QPoint first) {
        if (!has(first) || has(first - step))
            return;
        QPoint last = first;
        while (has(last + step))
            last += step;
        found(first, last);
    });
}

} // namespace

void traceBlocks(const Grid& grid, PathSink& sink)
{
    const auto isWall = [&](QPoint cell) { return grid.contains(cell) && grid.tile(cell) == Tile::Wall; };
    forEachStretch(grid, Direction::Right, isWall, [&](QPoint first, QPoint last) {
        if (first == last && (isWall(first + QPoint(0, 1)) || isWall(first - QPoint(0, 1))))
            return;
        sink.moveTo(first + QPointF(0, 0.5));
        sink.lineTo(last + QPointF(1, 0.5));
    });
    forEachStretch(grid, Direction::Down, isWall, [&](QPoint first, QPoint last) {
        if (first == last)
            return;
        sink.moveTo(first + QPointF(0.5, 0));
        sink.lineTo(last + QPointF(0.5, 1));
    });
}

void tracePipes(const Grid& grid, const WallMap& walls, PathSink& sink)
{
    constexpr qreal halfWidth = 0.39;
    forEachCell(grid.rect(), [&](QPoint cell) {
        const Tile tile = grid.tile(cell);
        if (isWallOrPaper(tile))
            return;
        for (const Direction side : directions) {
            const QPointF out = offset(side);
            const QPointF across = QPointF(offset(turned(side, 1))) * halfWidth;
            const QPointF mouth = Squares::centre(cell) + out * halfWidth;
            const bool isShut = walls.has(Squares::wallSlot(cell, side));
            const bool isUnderBridge = tile == (out.x() == 0 ? Tile::BridgeAcross : Tile::BridgeDown);
            if (isShut || isUnderBridge) {
                sink.moveTo(mouth - across);
                sink.lineTo(mouth + across);
            }
            // The neighbour that comes first draws the link between the two.
            const bool drawsLink =
                side == Direction::Right || side == Direction::Down || !grid.isInside(cell + offset(side));
            if (isShut || !drawsLink)
                continue;
            for (const QPointF post : {mouth - across, mouth + across}) {
                sink.moveTo(post);
                sink.lineTo(post + out * (1 - 2 * halfWidth));
            }
        }
    });
}

void paintWallPixels(QPainter& painter, const Grid& grid, const QList<Gap>& gaps)
{
    const bool hasLines = grid.hasThinWalls();
    QImage picture(hasLines ? grid.size() * 2 + QSize(1, 1) : grid.size(), QImage::Format_Mono);
    if (picture.isNull())
        throw std::bad_alloc();
    // In any other order, Qt's PDF writer would first turn the picture into four bytes a pixel.
    picture.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    picture.fill(1U);
    uchar* const bits = picture.bits();
    const qsizetype stride = picture.bytesPerLine();
    const auto blacken = [&](QPoint pixel) { bits[pixel.y() * stride + pixel.x() / 8] &= ~(0x80 >> pixel.x() % 8); };
    if (!hasLines) {
        forEachCell(grid.rect(), [&](QPoint cell) {
            if (grid.tile(cell) == Tile::Wall)
                blacken(cell);
        });
        return painter.drawImage(QRectF(grid.rect()), picture);
    }

    WallMap walls(grid, {WallMap::Part::ThinWalls, WallMap::Part::Outline, WallMap::Part::OutlineOfBlocks});
    for (const Gap& gap : gaps)
        walls.remove(Squares::wallSlot(gap.cell, gap.side));
    forEachCell(walls.cells(), [&](QPoint cell) {
        const QPoint middle = cell * 2 + QPoint(1, 1);
        if (grid.contains(cell) && grid.tile(cell) == Tile::Wall)
            forEachCell(grown(cellRect(middle), 1), blacken);
        if (walls.has({cell, WallSlot::First}))
            forEachCell({middle + QPoint(1, -1), QSize(1, 3)}, blacken);
        if (walls.has({cell, WallSlot::Second}))
            forEachCell({middle + QPoint(-1, 1), QSize(3, 1)}, blacken);
    });
    painter.drawImage(QRectF(grid.rect()).adjusted(-0.25, -0.25, 0.25, 0.25), picture);
}

} // namespace mw
