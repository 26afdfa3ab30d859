#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace mw {

/// Writes plain text in the painter's font family, and tells how much room it took.
QSizeF write(QPainter& painter, const QRectF& box, const QString& text, qreal size, int flags = Qt::TextWordWrap,
             bool bold = false);

} // namespace mw
