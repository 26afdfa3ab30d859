#pragma once

#include "core/language/Program.h"

namespace mw {

struct Fault {
    int row = 0;
    QString cause;
};

QString tooLong();
QString tooDeep();
/// `found` is in quotes.
QString notACount(const QString& found);
/// Throws for a fault, naming its line.
void refuseFault(const std::optional<Fault>& fault);

/// Blocks that do not close, nest too deep, or stand in the wrong place.
std::optional<Fault> findStructureFault(const Program& program);
/// A command, control or condition that the level does not allow.
std::optional<Fault> findForbidden(const Program& lines, const Properties& rules);
/// A call among the lines to a name that is not one of those defined.
std::optional<Fault> findUnknownCall(const Program& lines, const QStringList& defined, const Properties& rules);

/// Anything that keeps the program from running.
std::optional<Fault> findFault(const Program& program, const Properties& rules);

} // namespace mw
