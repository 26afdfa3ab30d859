#include "ui/drawing/Trophies.h"

#include <QEasingCurve>
#include <QPainter>
#include <Qt>
#include <QtMath>

namespace mw {

namespace {

const QColor gold(0xF4C430);
const QColor darkGold(0xB8860B);

void paintStar(QPainter& painter, QPointF centre, qreal radius, const QColor& fill, const QColor& outline)
{
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal angle = corner * M_PI / 5;
        points.append(centre + QPointF(qSin(angle), 0.1 - qCos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.48));
    }
    painter.setPen(QPen(outline, radius / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPolygon(points);
}

} // namespace

void paintStars(QPainter& painter, const QRectF& box, qreal earned, const QColor& empty)
{
    const qreal pitch = std::min(box.width() / 3, box.height());
    for (int star = 0; star < 3; ++star) {
        const QPointF centre = box.center() + QPointF((star - 1) * pitch, 0);
        const qreal growth = QEasingCurve(QEasingCurve::OutBack).valueForProgress(std::clamp(earned - star, 0.0, 1.0));
        paintStar(painter, centre, pitch * 0.43, Qt::transparent, empty);
        if (earned > star)
            paintStar(painter, centre, pitch * 0.44 * growth, gold, darkGold);
    }
}

void paintMedal(QPainter& painter, const QRectF& box)
{
    const qreal unit = std::min(box.width(), box.height());
    const auto at = [&](qreal x, qreal y) { return box.center() + QPointF(x, y) * unit; };
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xD93025));
    painter.drawPolygon(QPolygonF({at(-0.3, -0.5), at(0.3, -0.5), at(0.12, 0), at(-0.12, 0)}));
    painter.setPen(QPen(darkGold, unit / 18));
    painter.setBrush(gold);
    painter.drawEllipse(at(0, 0.15), unit * 0.31, unit * 0.31);
    paintStar(painter, at(0, 0.13), unit * 0.17, darkGold, darkGold);
}

} // namespace mw
