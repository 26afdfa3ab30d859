#pragma once

#include "ui/drawing/Look.h"
#include "ui/model/settings/Settings.h"

#include <QFont>
#include <QIcon>

namespace mw {

void applyTheme(bool dark);
/// One of the project's icons, in the colour of the text.
QIcon themedIcon(const QString& name);
QFont terminalFont();

inline Look lookOf(const Settings& settings)
{
    return settings.has(Option::Dark) ? Look::dark() : Look::light();
}

} // namespace mw
