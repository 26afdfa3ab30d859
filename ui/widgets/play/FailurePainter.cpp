#include "ui/widgets/play/FailurePainter.h"

#include "ui/drawing/TileArt.h"
#include "ui/widgets/play/Animator.h"

#include <QApplication>
#include <QFont>
#include <QPainter>
#include <QPainterPath>
#include <QPen>
#include <QPolygonF>
#include <QSizeF>

namespace mw {
namespace {

const QColor alarmColour(0xD93025);

/// Above the cell where there is room, and otherwise below it. The painter's unit is a pixel.
void paintBubble(QPainter& painter, const QString& text, const QRectF& cell)
{
    const QRectF room = QRectF(0, 0, painter.device()->width(), painter.device()->height()).adjusted(4, 4, -4, -4);
    if (!room.intersects(cell))
        return;
    QFont font = QApplication::font();
    font.setBold(true);
    painter.setFont(font);
    const qreal line = painter.fontMetrics().height();
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRectF words = painter.boundingRect(QRectF(0, 0, line * 13, 0), flags, text);
    QRectF bubble(QPointF(), words.size() + QSizeF(line * 1.2, line * 0.8));
    const bool isAbove = cell.top() - line - bubble.height() >= room.top();
    bubble.moveTop(isAbove ? cell.top() - line - bubble.height() : cell.bottom() + line);
    bubble.moveLeft(
        std::max(std::min(cell.center().x() - bubble.width() / 2, room.right() - bubble.width()), room.left()));

    const QPointF root(std::clamp(cell.center().x(), bubble.left() + line, bubble.right() - line), bubble.center().y());
    QPainterPath outline;
    outline.addRoundedRect(bubble, line / 2, line / 2);
    QPainterPath tail;
    tail.addPolygon(
        QPolygonF({root - QPointF(line, 0), QPointF(cell.center().x(), isAbove ? cell.top() : cell.bottom()),
                   root + QPointF(line, 0)}));
    painter.setPen(QPen(alarmColour, 2));
    painter.setBrush(Qt::white);
    painter.drawPath(outline.united(tail));
    painter.setPen(QColor(0x1D2230));
    painter.drawText(bubble.adjusted(line / 2, 0, -line / 2, 0), flags, text);
}

} // namespace

void paintFailure(QPainter& painter, const Failure& failure, const Shape& shape, const Look& look)
{
    const BotState& bot = failure.bot;
    const QRectF cell = botRect(painter, shape.centre(bot.position));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPoint other : failure.cells)
        painter.fillRect(shape.tileBox(other), QColor(217, 48, 37, 60));
    painter.setOpacity(0.5);
    paintBot(painter, cell, shape.degrees(bot.position, bot.facing), look);
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(alarmColour, failure.isAgainstWall ? 0.16 : 0.08, Qt::SolidLine, Qt::RoundCap));
    if (failure.isAgainstWall)
        painter.drawLine(shape.edge(bot.position, bot.facing));
    else
        painter.drawEllipse(cell);

    const QRectF inPixels = painter.worldTransform().mapRect(cell);
    painter.setWorldTransform({});
    paintBubble(painter, failure.message, inPixels);
    painter.restore();
}

} // namespace mw
