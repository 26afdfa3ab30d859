#include "ui/drawing/paths/Plotter.h"

#include <QtMath>

namespace mw {

QList<QPointF> pointsOnArc(QPointF from, QPointF to, qreal radius)
{
    if (radius == 0)
        return {to};
    constexpr qreal largestError = 0.002;
    const QLineF chord(from, to);
    const qreal halfAngle = std::asin(std::clamp(chord.length() / 2 / radius, -1.0, 1.0));
    const QPointF centre =
        chord.center() + QPointF(-chord.dy(), chord.dx()) / chord.length() * radius * std::cos(halfAngle);
    const int steps = qCeil(std::abs(halfAngle) / std::sqrt(2 * largestError / std::abs(radius)));
    const QPointF turn(std::cos(2 * halfAngle / steps), std::sin(2 * halfAngle / steps));
    QList<QPointF> points;
    QPointF spoke = from - centre;
    for (int step = 1; step < steps; ++step) {
        spoke = {spoke.x() * turn.x() - spoke.y() * turn.y(), spoke.x() * turn.y() + spoke.y() * turn.x()};
        points.append(centre + spoke);
    }
    return points << to;
}

} // namespace mw
