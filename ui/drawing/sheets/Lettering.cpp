#include "ui/drawing/sheets/Lettering.h"

#include <QPainter>
#include <QtMath>

namespace mw {

// Fonts have whole sizes only, so it is drawn ten times too large.
QSizeF write(QPainter& painter, const QRectF& box, const QString& text, qreal size, int flags, bool bold)
{
    QFont font(painter.font().families());
    font.setPixelSize(qRound(size * 10));
    font.setBold(bold);
    const QRectF large(box.topLeft() * 10, box.size() * 10);
    painter.save();
    painter.scale(0.1, 0.1);
    // A line of code must be read to its end, so it is made smaller before it is cut short.
    if (const qreal width = QFontMetricsF(font, painter.device()).horizontalAdvance(text);
        (flags & Qt::TextWordWrap) == 0 && width > large.width())
        font.setPixelSize(qFloor(size * 10 * std::max(0.98 * large.width() / width, 0.6)));
    painter.setFont(font);
    painter.setPen(Qt::black);
    QRectF used;
    painter.drawText(large, flags,
                     (flags & Qt::TextWordWrap) != 0
                         ? text
                         : painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(large.width())),
                     &used);
    painter.restore();
    return used.size().boundedTo(large.size()) / 10;
}

} // namespace mw
