#include "ui/widgets/program/LineList.h"

#include <QApplication>
#include <QPaintEvent>
#include <QPen>
#include <QPolygonF>

namespace mw {

// What a LineList draws around its lines.

void LineList::paintEvent(QPaintEvent*)
{
    if (!m_listing || m_revision != m_listing->revision())
        return;
    QPainter painter(viewport());
    const RowRange rows = rowsInView();
    const RowRange lifted = m_drag.lifted();
    for (int row = rows.first; row < rows.end; ++row) {
        if (row >= lifted.first && row < lifted.end)
            continue;
        const int top = topOf(row) + m_drag.shiftOf(row);
        const PlacedLine line = placed(row);
        const LineLayout layout = m_style.layOut(line.line());
        const QRect band(0, top + m_style.insetOf(line), viewport()->width(),
                         m_style.heightOf(line) - m_style.insetOf(line));
        paintBand(painter, row, band);
        painter.setOpacity(m_listing->neverRuns(row) ? 0.6 : 1);
        m_style.paint(painter, line, layout, {leftOf(0), top});
        painter.setOpacity(1);
        paintLineNote(painter, m_listing->noteOn(row), {leftOf(line.depth()) + layout.width, band.center().y()});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_drag.isActive())
        paintDropTarget(painter);
    else if (m_listing->isEditable() && !m_listing->editor().player().isDirect())
        paintInsertionMark(painter);
    if (m_model.rowCount() == 0 && !m_drag.isActive()) {
        painter.setFont(QApplication::font());
        painter.setPen(QColor(0x8690A8));
        painter.drawText(viewport()->rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap, m_advice);
    }
}

/// The ground of a row, and its gutter.
void LineList::paintBand(QPainter& painter, int row, const QRect& band) const
{
    const bool isLit = row == m_listing->litRow();
    if (isLit)
        painter.fillRect(band, litColour);
    else if (row == m_listing->troubledRow())
        painter.fillRect(band, troubleColour);
    else if (!m_drag.isActive() && selectionModel()->isSelected(indexOf(row)))
        painter.fillRect(band, QColor(38, 120, 200, hasFocus() ? 110 : 70));

    const bool breaks = m_listing->editor().player().playback().breakpoints().contains(row);
    const QRect gutter(2 - horizontalOffset(), band.top(), gutterWidth() - 8, band.height());
    painter.setFont(font());
    painter.setPen(QColor(breaks ? 0xFF7068 : 0x8690A8));
    painter.drawText(gutter, Qt::AlignVCenter | Qt::TextDontClip, breaks ? "●" : isLit ? "▶" : "");
    if (band.height() >= m_style.usualHeight())
        painter.drawText(gutter, Qt::AlignVCenter | Qt::AlignRight, QString::number(row + 1));
}

/// That of a line put before the row.
int LineList::depthOfInsertionAt(int row) const
{
    if (row >= m_listing->program().size())
        return 0;
    return placed(row).depth() + (placed(row).line().closes() ? 1 : 0);
}

void LineList::paintInsertionMark(QPainter& painter) const
{
    const int row = m_listing->editor().insertionRow();
    const int inset = row < m_listing->program().size() ? m_style.insetOf(placed(row)) : 0;
    const QPointF tip(leftOf(depthOfInsertionAt(row)), topOf(row) + inset / 2.0);
    const qreal size = m_style.usualHeight() / 5.0;
    const QColor colour(0xFF9D3C);
    painter.setPen(QPen(colour, size / 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(tip, tip + QPointF(m_style.usualHeight() * 5, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({tip + QPointF(size / 2, 0), tip + QPointF(-size, -size), tip + QPointF(-size, size)}));
}

void LineList::paintDropTarget(QPainter& painter) const
{
    painter.setPen(QPen(QColor(0xFF9D3C), 2, m_drag.slot() ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(QColor(255, 157, 60, 50));
    if (const auto& slot = m_drag.slot())
        painter.drawRoundedRect(slot->piece.rect.translated(lineRect(slot->row).topLeft()).adjusted(-2, -2, 2, 2), 8,
                                8);
    const std::optional<int> row = m_drag.landingRow();
    if (!row)
        return;
    const QRect gap(
        QPoint(leftOf(depthOfInsertionAt(*row)), topOf(*row) + m_drag.shiftOf(*row) - m_drag.gap().height()),
        m_drag.gap());
    painter.drawRoundedRect(gap.adjusted(1, 1, -1, -1), 5, 5);
    if (*row < m_listing->program().size())
        m_style.paintSides(painter, placed(*row), QRect(leftOf(0), gap.top(), 0, gap.height()));
}

} // namespace mw
