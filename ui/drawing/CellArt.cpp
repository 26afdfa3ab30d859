#include "ui/drawing/CellArt.h"

#include "ui/drawing/MazePlot.h"
#include "ui/drawing/TileArt.h"

#include <QPainter>

namespace mw {
namespace {

constexpr qreal leastPixelsForWalls = 3;
constexpr qreal leastPixelsForArt = 7;

/// Each pixel takes the colour of the cell under it, darkened by that cell's walls.
void sampleCells(QImage& image, QRect part, QPointF origin, qreal pixelsPerCell, const Grid& grid, const Look& look,
                 const ShownTiles& shownAs)
{
    std::array<QRgb, cellValues> colours{};
    for (int cell = 0; cell < cellValues; ++cell) {
        if (const int tile = cell & tileBits; tile < tileCount)
            colours[cell] = meanColourOf(withTile(static_cast<Cell>(cell), shownAs[tile]), look);
    }
    grid.shape().visit([&](const auto& cells) {
        for (int y = part.top(); y <= part.bottom(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = part.left(); x <= part.right(); ++x) {
                const QPointF place = (QPointF(x + 0.5, y + 0.5) - origin) / pixelsPerCell;
                if (const QPoint cell = cells.cellAt(place); grid.isInside(cell))
                    line[x] = colours[grid.at(cell)];
            }
        }
    });
}

void addWallsOf(const Grid& grid, QPoint cell, QList<QLineF>& walls)
{
    const Shape& shape = grid.shape();
    for (const Direction side : shape.sides(cell)) {
        const WallSlot slot = shape.wallSlot(cell, side);
        if (grid.isInside(shape.neighbour(cell, side)) && (slot.owner != cell || !grid.thinWall(slot)))
            continue;
        const QLineF edge = shape.edge(cell, side);
        QPointF from = edge.p1();
        for (const QPointF to : pointsOnArc(edge.p1(), edge.p2(), shape.bend(cell, side))) {
            walls.append({from, to});
            from = to;
        }
    }
}

} // namespace

bool isRectangleOfSquares(const Grid& grid)
{
    return grid.shape().isSquare() && !grid.find(Tile::Paper);
}

QPolygonF polygonOf(const Shape& shape, QPoint cell)
{
    QPolygonF polygon;
    polygon.reserve(mostSides);
    shape.visit([&](const auto& cells) {
        const std::span<const Direction> sides = cells.sides(cell);
        QPointF from = cells.corner(cell, sides.back());
        Direction last = sides.back();
        for (const Direction side : sides) {
            const QPointF to = cells.corner(cell, side);
            if (const qreal radius = cells.bend(cell, last); radius != 0)
                polygon += pointsOnArc(from, to, radius);
            else
                polygon.append(to);
            from = to;
            last = side;
        }
    });
    return polygon;
}

QColor floorColourOf(const Shape& shape, QPoint cell, const Look& look)
{
    // Of hexagons, only every third can be shaded with no two side by side.
    const bool isOther =
        shape.kind() == ShapeKind::Hex ? (cell.x() + 2 * (cell.y() % 2)) % 3 == 0 : (cell.x() + cell.y()) % 2 == 1;
    return isOther ? look.otherFloor : look.floor;
}

int blockSideFor(qreal pixelsPerCell)
{
    return pixelsPerCell < leastPixelsForWalls ? 128 : std::clamp(qRound(pixelsPerCell * 5), 32, 160);
}

void drawCells(QImage& image, QRect part, QPointF origin, qreal pixelsPerCell, const Grid& grid, const Look& look,
               const ShownTiles& shownAs)
{
    QPainter painter(&image);
    painter.fillRect(part, look.paper);
    if (pixelsPerCell < leastPixelsForWalls) {
        painter.end();
        return sampleCells(image, part, origin, pixelsPerCell, grid, look, shownAs);
    }

    painter.setClipRect(part);
    painter.translate(origin);
    painter.scale(pixelsPerCell, pixelsPerCell);
    const qreal reach = thinWallUnits + 1 / pixelsPerCell;
    const QRectF area = painter.transform().inverted().mapRect(QRectF(part)).adjusted(-reach, -reach, reach, reach);
    const Shape& shape = grid.shape();
    const bool hasArt = pixelsPerCell >= leastPixelsForArt;
    QList<QPoint> cellsWithArt;
    QList<QLineF> walls;
    painter.setPen(Qt::NoPen);
    forEachCellNear(grid, area, [&](QPoint cell) {
        if (!grid.isInside(cell))
            return;
        const Tile tile = shownAs[cellOf(grid.tile(cell))];
        const QColor flat = grid.isMarked(cell) && tile != Tile::Wall ? chalkColour : tileColour(tile, look);
        painter.setBrush(hasArt && tile != Tile::Wall ? floorColourOf(shape, cell, look) : flat);
        painter.drawPolygon(polygonOf(shape, cell));
        if (hasArt && (!isFloorOrWall(cellOf(tile)) || grid.isMarked(cell)))
            cellsWithArt.append(cell);
        addWallsOf(grid, cell, walls);
    });
    for (const QPoint cell : std::as_const(cellsWithArt)) {
        paintTile(painter, shape.tileBox(cell), shownAs[cellOf(grid.tile(cell))], look);
        if (grid.isMarked(cell))
            paintMark(painter, shape.tileBox(cell), look);
    }
    QPen pen = MazeStyle{look}.wallPen(shape);
    // Qt draws lines of one pixel many times faster.
    if (thinWallUnits * pixelsPerCell < 1.5)
        pen.setWidth(0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.drawLines(walls);
}

} // namespace mw
