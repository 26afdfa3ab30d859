#include "ui/widgets/dialogs/SourceView.h"

#include "core/grid/Squares.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/TileArt.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace mw {

SourceView::SourceView()
{
    setAccessibleName(tr("The file, with the maze that was read laid over it"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(320, 240);
}

void SourceView::setPicture(const QImage& picture, QSize size)
{
    m_picture = picture;
    m_sourceSize = size;
    update();
}

void SourceView::setReading(const Grid& grid, const Tracing& tracing)
{
    m_grid = grid;
    m_tracing = tracing;
    if (!tracing.tokens.isEmpty())
        m_tokens = tracing.tokens;
    if (m_picture.isNull() && (!m_tokens.isEmpty() || grid.cellCount() > 0))
        m_sourceSize = m_tokens.isEmpty()
                           ? grid.size()
                           : QSize(static_cast<int>(m_tokens.front().size()), static_cast<int>(m_tokens.size()));
    update();
}

void SourceView::setCrop(std::optional<QRect> crop)
{
    m_crop = crop;
    update();
}

void SourceView::setTool(Tool tool)
{
    m_tool = tool;
    setCursor(tool == Tool::Crop ? Qt::CrossCursor : Qt::PointingHandCursor);
}

QTransform SourceView::sourceToView() const
{
    const QSizeF shown = QSizeF(m_sourceSize).scaled(size() - QSize(8, 8), Qt::KeepAspectRatio);
    const qreal scale = shown.width() / m_sourceSize.width();
    return {scale, 0, 0, scale, (width() - shown.width()) / 2, (height() - shown.height()) / 2};
}

QTransform SourceView::cellsToSource() const
{
    return {m_tracing.across.x(), m_tracing.across.y(), m_tracing.down.x(),
            m_tracing.down.y(),   m_tracing.origin.x(), m_tracing.origin.y()};
}

void SourceView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_sourceSize.isEmpty())
        return;
    const QRectF whole({}, m_sourceSize);
    painter.setTransform(sourceToView());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, sourceToView().m11() < 2);
    painter.fillRect(whole, m_picture.hasAlphaChannel() ? QColor(0xE0E0E0) : Qt::white);
    painter.drawImage(whole, m_picture);
    paintTokens(painter);
    if (m_crop) {
        painter.setClipRegion(QRegion(whole.toRect()) - *m_crop);
        painter.fillRect(whole, QColor(40, 40, 40, 150));
        painter.setClipping(false);
    }
    painter.setTransform(cellsToSource(), true);
    paintReading(painter);
}

void SourceView::paintTokens(QPainter& painter) const
{
    const QTransform toView = sourceToView();
    if (toView.m11() < 7)
        return;
    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(qRound(toView.m11() * 0.6));
    painter.setFont(font);
    painter.setPen(Qt::black);
    for (int y = 0; y < m_tokens.size(); ++y) {
        for (int x = 0; x < m_tokens[y].size(); ++x)
            painter.drawText(toView.mapRect(QRectF(x, y, 1, 1)), Qt::AlignCenter, m_tokens[y][x].left(3));
    }
    painter.restore();
}

void SourceView::paintReading(QPainter& painter) const
{
    constexpr int mostCellsDrawn = 250'000;
    const QColor wallColour(0xE0218A); // Few mazes are drawn in it.
    if (m_grid.cellCount() == 0)
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    QImage blocks(m_grid.cells(), m_grid.width(), m_grid.height(), m_grid.width(), QImage::Format_Indexed8);
    QList<QRgb> colours(cellValues);
    for (int cell = 0; cell < cellValues; ++cell)
        colours[cell] = tileOf(static_cast<Cell>(cell)) == Tile::Wall ? (wallColour.rgb() & RGB_MASK) | 0x70000000 : 0;
    blocks.setColorTable(colours);
    painter.drawImage(QRectF(m_grid.rect()), blocks);

    QList<QLineF> walls;
    forEachCell(m_grid.cellCount() <= mostCellsDrawn ? m_grid.rect() : QRect(), [&](QPoint cell) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (m_grid.thinWall(cell, side))
                walls.append(Shape().edge(cell, side));
        }
    });
    QPen pen(wallColour, 2);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.drawLines(walls);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawRect(QRectF(m_grid.rect()));

    const qreal grownBy = std::max(9 / painter.transform().m11() - 0.5, 0.0); // The ends stay large enough to see.
    for (const Tile end : {Tile::Start, Tile::Goal}) {
        for (const QPoint cell : m_grid.positions(end, 100))
            paintTile(painter, QRectF(cellRect(cell)).adjusted(-grownBy, -grownBy, grownBy, grownBy), end,
                      Look::light());
    }
}

QRect SourceView::draggedTo(QPointF place) const
{
    const QTransform toSource = sourceToView().inverted();
    return QRectF(toSource.map(m_dragStart.value_or(place)), toSource.map(place)).normalized().toAlignedRect() &
           QRect({}, m_sourceSize);
}

void SourceView::mousePressEvent(QMouseEvent* event)
{
    if (m_sourceSize.isEmpty())
        return;
    const QPointF place = (cellsToSource() * sourceToView()).inverted().map(event->position());
    if (m_tool == Tool::Crop)
        m_dragStart = event->position();
    else if (const QPoint cell(qFloor(place.x()), qFloor(place.y())); m_grid.tile(cell) != Tile::Wall)
        emit cellClicked(cell);
}

void SourceView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragStart)
        setCrop(draggedTo(event->position()));
}

void SourceView::mouseReleaseEvent(QMouseEvent* event)
{
    const QRect area = m_dragStart ? draggedTo(event->position()) : QRect();
    if (std::exchange(m_dragStart, std::nullopt))
        emit cropped(std::min(area.width(), area.height()) > 1 ? area : QRect());
}

} // namespace mw
