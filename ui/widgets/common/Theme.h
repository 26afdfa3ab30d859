#pragma once

#include <QFont>
#include <QIcon>

namespace mw {

void applyTheme(bool dark);
/// One of the project's icons, in the colour of the text.
QIcon themedIcon(const QString& name);
QFont terminalFont();

} // namespace mw
