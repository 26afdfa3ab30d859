#include "ui/drawing/CellCanvas.h"

#include <QDeadlineTimer>
#include <QPainter>

namespace mw {

void CellCanvas::invalidate(const Grid& grid, QRect cells)
{
    constexpr int mostCellsOneByOne = 20'000;
    constexpr qreal reach = 1.3; // From the middle of a cell, past its farthest corner and the walls there.
    if (qint64{cells.width()} * cells.height() > mostCellsOneByOne) {
        m_stale = m_image.rect();
        return;
    }
    QRectF area;
    forEachCell(cells, [&](QPoint cell) {
        area |= QRectF(grid.shape().centre(cell) - QPointF(reach, reach), QSizeF(2, 2) * reach);
    });
    const QRectF pixels(area.topLeft() * m_view.pixelsPerCell + m_view.origin, area.size() * m_view.pixelsPerCell);
    m_stale += grown(pixels.toAlignedRect(), 2) & m_image.rect();
}

void CellCanvas::moveTo(const View& view)
{
    if (m_spare.size() != view.size)
        m_spare = QImage(view.size, QImage::Format_RGB32);
    const qreal zoom = view.pixelsPerCell / m_view.pixelsPerCell;
    const QRect kept =
        m_image.isNull() ? QRect()
                         : QRectF(view.origin - QPointF(m_view.origin) * zoom, QSizeF(m_image.size()) * zoom).toRect();
    const QRegion uncovered = QRegion(m_spare.rect()) - kept;
    QPainter painter(&m_spare);
    for (const QRect part : uncovered)
        painter.fillRect(part, m_look.paper);
    painter.drawImage(kept, m_image);
    painter.end();
    m_stale = zoom == 1 ? (m_stale.translated(kept.topLeft()) + uncovered) & m_spare.rect() : m_spare.rect();
    m_image.swap(m_spare);
    m_view = view;
}

const QImage& CellCanvas::render(const Grid& grid, const View& view, const Look& look, const ShownTiles& shownAs)
{
    // A maze that has just come into view has no last picture, and is worth a slow frame if that can finish it.
    constexpr int mostCellsInOneFrame = 20'000;
    const bool isWorthWaiting = m_image.isNull() && grid.cellCount() <= mostCellsInOneFrame;
    const int microseconds = isWorthWaiting ? 12'000 : view == m_view ? 2000 : 1500;
    const QDeadlineTimer deadline(std::chrono::microseconds{microseconds}, Qt::PreciseTimer);
    if (look != m_look || shownAs != m_shownAs)
        m_stale = m_image.rect();
    m_look = look;
    m_shownAs = shownAs;
    if (m_image.isNull() || view != m_view)
        moveTo(view);

    const int side = blockSideFor(view.pixelsPerCell);
    for (bool isFirst = true; !m_stale.isEmpty() && (isFirst || !deadline.hasExpired()); isFirst = false) {
        const QRect first = *m_stale.begin();
        const QRect block = (m_stale & QRect(first.topLeft(), QSize(side, side))).boundingRect();
        drawCells(m_image, block, view.origin, view.pixelsPerCell, grid, look, shownAs);
        m_stale -= block;
    }
    return m_image;
}

} // namespace mw
