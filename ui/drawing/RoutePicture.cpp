#include "ui/drawing/RoutePicture.h"

#include "ui/drawing/Allocated.h"
#include "ui/drawing/RouteMarks.h"
#include "ui/drawing/Strokes.h"

#include <QPaintEngine>

namespace mw {

namespace {

constexpr int batchSize = 128;
constexpr int mostStretchesWithoutMask = 2000;
constexpr int mostStretchesInDetail = 4000;
constexpr qreal leastPixelsForDetail = 9;

QRectF boundsOf(const QLineF& line)
{
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1);
}

void paintPlainly(QPainter& painter, const QList<RouteLayout::Stretch>& stretches, const QColor& colour, qreal width)
{
    Strokes strokes(painter, QPen(colour, width, Qt::SolidLine, Qt::SquareCap));
    for (const RouteLayout::Stretch& stretch : stretches) {
        if (stretch.kind != Waypoint::Kind::Portal)
            strokes.add(stretch.line.p1(), stretch.line.p2());
    }
}

QImage blankMask(QSize size)
{
    QImage mask = allocated(QImage(size, QImage::Format_Indexed8));
    mask.fill(0U);
    return mask;
}

QImage halved(const QImage& mask)
{
    QImage half = blankMask({(mask.width() + 1) / 2, (mask.height() + 1) / 2});
    for (int y = 0; y < mask.height(); ++y) {
        const uchar* source = mask.constScanLine(y);
        uchar* line = half.scanLine(y / 2);
        for (int x = 0, width = mask.width(); x < width; ++x)
            line[x / 2] |= source[x];
    }
    return half;
}

} // namespace

RoutePicture::RoutePicture(const Waypoints& way, const Grid& grid) : m_layout(way, grid.shape())
{
    // A portal's number must stay readable, as what the bot fetches must.
    for (const Waypoint& point : way) {
        if (isPortal(grid.tile(point.cell)))
            m_layout.errands.append({point.cell, point.kind, grid.tile(point.cell)});
    }
    for (qsizetype index = 0; index < m_layout.stretches.size(); ++index) {
        if (index % batchSize == 0)
            m_bounds.emplaceBack();
        m_bounds.back() |= boundsOf(m_layout.stretches.at(index).line);
    }
    if (m_layout.stretches.size() > mostStretchesWithoutMask)
        makeMasks(wholeOf(grid).size());
}

void RoutePicture::makeMasks(QSize mazeSize)
{
    QImage mask = blankMask(mazeSize);
    uchar* const bits = mask.bits();
    const qsizetype stride = mask.bytesPerLine();
    for (const RouteLayout::Stretch& stretch : std::as_const(m_layout.stretches)) {
        if (stretch.kind != Waypoint::Kind::Portal)
            forEachCell(spanning(Squares::cellAt(stretch.line.p1()), Squares::cellAt(stretch.line.p2())),
                        [&](QPoint cell) { bits[cell.y() * stride + cell.x()] = 1; });
    }
    constexpr int smallestSide = 64;
    m_masks.append(mask);
    while (std::max(m_masks.back().width(), m_masks.back().height()) > smallestSide)
        m_masks.append(halved(m_masks.back()));
}

RoutePicture::Stretches RoutePicture::stretchesIn(QRect area) const
{
    Stretches found;
    for (qsizetype batch = 0; batch < m_bounds.size(); ++batch) {
        if (!m_bounds[batch].intersects(area))
            continue;
        for (const RouteLayout::Stretch& stretch : m_layout.stretches.mid(batch * batchSize, batchSize)) {
            if (boundsOf(stretch.line).intersects(area))
                found.append(stretch);
        }
    }
    return found;
}

void RoutePicture::paint(QPainter& painter, const Look& look, QRect visible) const
{
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const qreal pixelsPerCell = isRaster ? painter.deviceTransform().m11() : 100;
    if (pixelsPerCell < leastPixelsForDetail && !m_masks.isEmpty())
        return paintMask(painter, look.route, visible, pixelsPerCell);

    const Stretches stretches = stretchesIn(visible);
    if (pixelsPerCell >= leastPixelsForDetail && stretches.size() <= mostStretchesInDetail)
        return RouteMarks(painter, look, m_layout).paint(stretches, visible);
    // Two pixels wide, but no wider than a cell that can be seen.
    const qreal width = pixelsPerCell < 1 ? 2 / pixelsPerCell : std::clamp(2 / pixelsPerCell, 0.25, 1.0);
    // Where the maze is only a grey texture, the line needs an edge to stand out.
    if (pixelsPerCell < 2)
        paintPlainly(painter, stretches, Qt::white, width * 2);
    paintPlainly(painter, stretches, look.route, width);
}

void RoutePicture::paintMask(QPainter& painter, const QColor& ink, QRect visible, qreal pixelsPerCell) const
{
    // A mask whose pixels are smaller than the screen's would break up.
    int level = 0;
    while (level + 1 < m_masks.size() && pixelsPerCell * (1 << level) < 0.999)
        ++level;
    const QRect area = QRect(QPoint(visible.left() >> level, visible.top() >> level),
                             QPoint(visible.right() >> level, visible.bottom() >> level)) &
                       m_masks[level].rect();
    if (area.isEmpty())
        return;
    // In strips, since Qt converts all that it draws to four bytes a pixel.
    constexpr int stripRows = 256;
    for (int top = area.top(); top <= area.bottom(); top += stripRows) {
        const QRect strip = QRect(area.left(), top, area.width(), stripRows) & area;
        QImage part = m_masks[level].copy(strip);
        part.setColorTable({0, ink.rgba()});
        painter.drawImage(QRectF(strip.topLeft() * (1 << level), strip.size() * (1 << level)), part);
    }
}

} // namespace mw
