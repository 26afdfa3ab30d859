#pragma once

#include "core/base/Task.h"

#include <QString>

namespace mw::cli {

/// Standard output.
void print(const QString& line);
/// Standard error, on one line.
void complain(const QString& message);
/// A task that shows its progress on a terminal, and none in a pipe.
Task consoleTask(const QString& format = "%1 %");

} // namespace mw::cli
