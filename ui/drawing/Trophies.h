#pragma once

class QPainter;

namespace mw {

/// Three stars in a row that fills the box. `earned` may have a fraction, for a star that is still growing.
void paintStars(QPainter& painter, const QRectF& box, qreal earned, const QColor& empty);
void paintMedal(QPainter& painter, const QRectF& box);

} // namespace mw
