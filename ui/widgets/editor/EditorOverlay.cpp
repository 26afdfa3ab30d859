// What the Editor draws over the maze.

#include "ui/drawing/Drawing.h"
#include "ui/drawing/TileArt.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/editor/Editor.h"
#include "ui/widgets/play/Animator.h"

#include <QPainter>
#include <QPolygonF>

namespace mw {

namespace {

QPen screenPen(const QColor& colour, qreal width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(colour, width, style);
    pen.setCosmetic(true);
    return pen;
}

} // namespace

void Editor::paintPreviewTile(QPainter& painter, QPoint cell, Tile tile) const
{
    const Look look = lookOf(m_settings);
    const QPolygonF polygon = polygonOf(shape(), cell);
    painter.save();
    painter.setPen(screenPen(accentColour, 1));
    painter.setBrush(isWallOrPaper(tile) ? tileColour(tile, look) : look.floor);
    painter.drawPolygon(polygon);
    painter.restore();
    if (!isWallOrPaper(tile))
        paintTile(painter, shape().tileBox(cell), tile, look);
}

void Editor::paintSymmetry(QPainter& painter, QRectF visible) const
{
    const Symmetry symmetry = m_toolState.symmetry();
    const QPointF centre = centreOf(shownGrid().size(), symmetry);
    painter.setPen(screenPen(botColour, 1.5, Qt::DashLine));
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::FourWay)
        painter.drawLine(QLineF(centre.x(), visible.top(), centre.x(), visible.bottom()));
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::FourWay)
        painter.drawLine(QLineF(visible.left(), centre.y(), visible.right(), centre.y()));
    if (symmetry != Symmetry::HalfTurn && symmetry != Symmetry::QuarterTurn)
        return;
    // A pinwheel, with an arm for each image.
    const qreal arm = 14 / m_view.cellSize();
    painter.setPen(screenPen(botColour, 2.5));
    for (int quarter = 0; quarter < 4; quarter += symmetry == Symmetry::HalfTurn ? 2 : 1) {
        const QPointF out = QPointF(offset(directions[quarter])) * arm;
        painter.drawPolyline(QPolygonF({centre, centre + out}));
        painter.drawEllipse(centre + out, arm / 6, arm / 6);
    }
    painter.drawEllipse(centre, arm / 2, arm / 2);
}

void Editor::paintGridLines(QPainter& painter, QRect visible) const
{
    painter.setPen(screenPen(QColor(0, 0, 0, 70), 1));
    if (shape().isSquare() && m_view.cellSize() >= 5) {
        for (int x = visible.left(); x <= visible.right(); ++x)
            painter.drawLine(x, visible.top(), x, visible.bottom() + 1);
        for (int y = visible.top(); y <= visible.bottom(); ++y)
            painter.drawLine(visible.left(), y, visible.right() + 1, y);
    } else if (m_view.cellSize() >= 24) {
        painter.setPen(screenPen(QColor(0, 0, 0, 35), 1));
        forEachCellNear(shownGrid(), visible, [&](QPoint cell) {
            if (shownGrid().isInside(cell))
                painter.drawPolygon(polygonOf(shape(), cell));
        });
    }
}

void Editor::paint(QPainter& painter, QRect visible)
{
    const Grid& grid = shownGrid();
    painter.setBrush(Qt::NoBrush);
    if (m_settings.has(Option::GridLines))
        paintGridLines(painter, visible);
    if (shape().isSquare())
        paintSymmetry(painter, visible);

    if (m_start && grid.tile(*m_start) == Tile::Start)
        paintBot(painter, botRect(painter, shape().centre(*m_start)),
                 shape().degrees(*m_start, m_document.maze().facing), lookOf(m_settings));
    if (m_hover && !isBusy() && whyHandIsIdle().isEmpty() && grid.contains(shape().cellAt(*m_hover))) {
        painter.setOpacity(0.6);
        m_toolState.tool().paintPreview(painter, *this, *m_hover);
        painter.setOpacity(1);
    }
    if (const QRect marked =
            (m_floating ? QRect(m_floating->corner, m_floating->clip.grid.size() - QSize(2, 2)) : m_selection) &
            grown(visible, 2);
        !marked.isEmpty()) {
        painter.fillRect(QRectF(marked), QColor(38, 120, 200, 50));
        painter.setPen(screenPen(accentColour, 2, Qt::DashLine));
        painter.drawRect(QRectF(marked));
    }
    if (!m_showsCursor)
        return;
    painter.setPen(screenPen(accentColour, 2.5));
    painter.setBrush(Qt::NoBrush);
    // Inside its cell, so that it hides no thin wall.
    const qreal inset = m_view.cellSize() >= 12 && shape().isSquare() ? thinWallUnits : 0;
    painter.drawRect(shape().tileBox(m_cursor).adjusted(inset, inset, -inset, -inset));
}

} // namespace mw
