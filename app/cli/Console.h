#pragma once

#include "core/base/Task.h"

#include <QString>
#include <optional>

namespace mw::cli {

/// Standard output.
void print(const QString& line);
/// Why some of what was printed did not arrive, if that happened.
std::optional<QString> printingFailure();
/// Standard error, on one line.
void complain(const QString& message);
/// A task that shows its progress on a terminal, and none in a pipe.
Task consoleTask(const QString& format = "%1 %");

} // namespace mw::cli
