#pragma once

#include <QStringList>

namespace mw {

/// Splits a command into arguments as the system's shell would, and expands nothing.
QStringList splitCommand(const QString& command);
QString quoteArgument(const QString& argument);

} // namespace mw
