#pragma once

#include "ui/drawing/Look.h"
#include "ui/model/settings/Settings.h"

#include <QFont>
#include <QIcon>
#include <QPainter>

namespace mw {

/// `textPercent` scales the system's font.
void applyTheme(bool dark, int textPercent);
/// One of the project's icons, in the colour of the text.
QIcon themedIcon(const QString& name);
/// The same, in any colour, and as sharp as the painter's device allows.
void paintIcon(QPainter& painter, const QRect& box, const QString& name, const QColor& colour);

QFont terminalFont();
/// The window's font, that many times as large.
QFont scaledFont(qreal factor, QFont::Weight weight = QFont::Normal);

inline Look lookOf(const Settings& settings)
{
    return settings.has(Option::Dark) ? Look::dark() : Look::light();
}

} // namespace mw
