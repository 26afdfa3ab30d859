#include "ui/drawing/paths/Gaps.h"

#include <QtMath>

namespace mw {
namespace {

/// It looks away from the middle of the maze. In a corner, that is up or down.
qreal outwardness(const Grid& grid, const Gap& gap)
{
    const QSizeF extent = grid.extent();
    const QPointF place = grid.shape().centre(gap.cell);
    const qreal angle = qDegreesToRadians(grid.shape().degrees(gap.cell, gap.side));
    return std::sin(angle) * (place.x() / extent.width() - 0.5) -
           3 * std::cos(angle) * (place.y() / extent.height() - 0.5);
}

QList<Gap> possibleGaps(const Grid& grid, QPoint end, bool isOfBlocks)
{
    const Shape& shape = grid.shape();
    QList<Gap> direct;
    QList<Gap> throughBorder;
    for (const Direction side : shape.sides(end)) {
        const QPoint next = shape.neighbour(end, side);
        if (!grid.isInside(next))
            direct.append({end, end, side});
        else if (isOfBlocks && grid.tile(next) == Tile::Wall && !grid.isInside(shape.neighbour(next, side)))
            throughBorder.append({end, next, side});
    }
    return direct.isEmpty() ? throughBorder : direct;
}

} // namespace

QList<Gap> gapsOf(const Maze& maze)
{
    const Grid& grid = maze.grid;
    const bool isOfBlocks = grid.shape().isSquare() && !grid.hasThinWalls();
    QList<Gap> gaps;
    for (const QPoint end : grid.positions(Tile::Start, 1) + grid.positions(Tile::Goal)) {
        if (const QList<Gap> choices = possibleGaps(grid, end, isOfBlocks); !choices.isEmpty())
            gaps.append(std::ranges::max(choices, {}, [&](const Gap& gap) {
                const bool isAsFound = maze.gapSides.contains({end, gap.side});
                return outwardness(grid, gap) + (isAsFound ? 10 : 0);
            }));
    }
    return gaps;
}

} // namespace mw
