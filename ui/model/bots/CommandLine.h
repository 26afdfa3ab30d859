#pragma once

#include <QStringList>

namespace mw {

/// Splits a command into arguments as a shell would, by spaces, quotes and backslashes, and expands nothing.
QStringList splitCommand(const QString& command);
QString quoteArgument(const QString& argument);

} // namespace mw
