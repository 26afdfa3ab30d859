#include "ui/drawing/Digits.h"

#include <QPolygonF>
#include <QTransform>

namespace mw {

namespace {

QPainterPath strokedSix()
{
    QPainterPath path({6, -14});
    path.cubicTo({-4, -13}, {-9, -4}, {-9, 5});
    path.addEllipse(QPointF(0, 5), 9, 9);
    return path;
}

QPainterPath strokedDigit(int digit)
{
    QPainterPath path;
    switch (digit) {
    case 0: path.addEllipse(QPointF(), 9, 14); break;
    case 1: path.addPolygon(QPolygonF({{-7, -8}, {2, -14}, {2, 14}})); break;
    case 2:
        path.moveTo(-9, -7);
        path.cubicTo({-6, -19}, {18, -14}, {4, 1});
        path.lineTo(-9, 14);
        path.lineTo(10, 14);
        break;
    case 3:
        path.moveTo(-8, -11);
        path.cubicTo({7, -21}, {15, -2}, {-2, -1});
        path.cubicTo({17, 0}, {8, 22}, {-9, 11});
        break;
    case 4: path.addPolygon(QPolygonF({{5, 14}, {5, -14}, {-11, 6}, {10, 6}})); break;
    case 5:
        path.addPolygon(QPolygonF({{8, -14}, {-6, -14}, {-7, -2}}));
        path.cubicTo({14, -9}, {14, 22}, {-9, 12});
        break;
    case 6: return strokedSix();
    case 7: path.addPolygon(QPolygonF({{-9, -14}, {9, -14}, {-3, 14}})); break;
    case 8:
        path.addEllipse(QPointF(0, -8), 7, 6);
        path.addEllipse(QPointF(0, 6), 9, 8);
        break;
    default: return QTransform().rotate(180).map(strokedSix());
    }
    return path;
}

} // namespace

QPainterPath strokedNumber(int number)
{
    constexpr qreal pitch = 25;
    const QString digits = QString::number(number);
    QPainterPath path;
    qreal x = -pitch * static_cast<qreal>(digits.size() - 1) / 2;
    for (const QChar digit : digits) {
        path.addPath(strokedDigit(digit.digitValue()).translated(x, 0));
        x += pitch;
    }
    return path;
}

} // namespace mw
