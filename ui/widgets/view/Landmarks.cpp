#include "ui/widgets/view/Landmarks.h"

#include "core/base/Limits.h"
#include "core/rules/Links.h"
#include "core/rules/Tiles.h"
#include "ui/drawing/TileArt.h"

#include <QPainter>

namespace mw {

namespace {

constexpr int mostLandmarks = 200;

} // namespace

void Landmarks::invalidateAll()
{
    m_stale = {0, 0, limits::side, limits::side};
}

void Landmarks::refresh(const Grid& grid)
{
    constexpr int mostCellsOneByOne = 100'000;
    const QRect stale = std::exchange(m_stale, {}) & grid.rect();
    if (stale == grid.rect() || stale.width() * stale.height() > mostCellsOneByOne || m_cells.size() >= mostLandmarks) {
        m_cells = grid.positions(Tile::Start, 1) + grid.positions(Tile::Goal, mostLandmarks);
        return;
    }
    m_cells.removeIf([&](QPoint cell) { return stale.contains(cell); });
    forEachCell(stale, [&](QPoint cell) {
        if (grid.tile(cell) == Tile::Start || (grid.tile(cell) == Tile::Goal && m_cells.size() < mostLandmarks))
            m_cells.append(cell);
    });
}

void Landmarks::paint(QPainter& painter, const Grid& grid, qreal radiusInPixels)
{
    if (!m_stale.isEmpty())
        refresh(grid);
    const qreal pixel = painter.device()->devicePixelRatioF() / painter.deviceTransform().m11();
    const QPointF corner = QPointF(1, 1) * radiusInPixels * pixel;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5 * pixel));
    for (const QPoint cell : std::as_const(m_cells)) {
        const QPointF centre = grid.shape().centre(cell);
        painter.setBrush(tileColour(grid.tile(cell), Look::light()));
        if (grid.tile(cell) == Tile::Start)
            painter.drawRect(QRectF(centre - corner, centre + corner));
        else
            painter.drawEllipse(QRectF(centre - corner, centre + corner));
    }
    painter.restore();
}

void paintLinks(QPainter& painter, const Grid& grid, QPoint cell, QRect visible)
{
    constexpr int mostJoined = 12;
    constexpr int mostRinged = 300;
    constexpr qreal radius = 0.62;
    const QList<QPoint> linked =
        linkedCells(grid, cell, grid.shape().isSquare() ? visible : grid.rect()).mid(0, mostRinged);
    const Tile tile = grid.tile(cell);
    const QColor colour = tileColour(rowOf(tile).family == Family::Barrier ? Tile::Lever : tile, Look::light());
    const qreal width = std::max(0.05, 1.5 / painter.deviceTransform().m11());
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, width * 2), QPen(colour, width)}) {
        painter.setPen(pen);
        for (const QPoint other : linked) {
            const QLineF line(grid.shape().centre(cell), grid.shape().centre(other));
            painter.drawEllipse(line.p2(), radius, radius);
            if (linked.size() <= mostJoined && line.length() > 1.1)
                painter.drawLine(line.pointAt(0.45 / line.length()), line.pointAt(1 - radius / line.length()));
        }
    }
}

} // namespace mw
