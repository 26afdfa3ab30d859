#pragma once

#include <QBrush>
#include <QPainter>

namespace mw {

/// Draws in a cell that is 100 wide, with 0,0 at its centre. Each function sets the brush and pen, and gives the
/// painter.
class CellPainter {
public:
    CellPainter(QPainter& painter, const QRectF& cell) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(cell.center());
        painter.scale(cell.width() / 100, cell.height() / 100);
    }
    ~CellPainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(CellPainter)

    QPainter& fill(const QColor& colour) { return use(colour, Qt::NoPen); }
    QPainter& stroke(const QColor& colour, qreal width, const QBrush& inside = Qt::NoBrush)
    {
        return use(inside, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

private:
    QPainter& use(const QBrush& brush, const QPen& pen)
    {
        m_painter.setBrush(brush);
        m_painter.setPen(pen);
        return m_painter;
    }

    QPainter& m_painter;
};

} // namespace mw
