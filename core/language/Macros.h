#pragma once

#include "core/language/Splice.h"
#include "core/level/Level.h"

namespace mw {

std::optional<RowRange> findDefinition(const Program& program, const QString& name);

/// The `def` of that name in the library with every `def` that it needs, less those that `program` has.
Program missingDefinitions(const Program& lines, const Program& program, const Program& library);

/// The lines with the library's `def`s that they need in front or, where the rules allow no `def`, written out in them.
Program withMacros(const Program& lines, const Program& program, const Program& library, const Properties& rules);

/// The whole statements that `after` has and `before` has not, from that row on at the latest. New `def`s are left out.
Program linesAdded(const Program& before, const Program& after, int row);

/// Adds a macro, or replaces the one of that name. The `def`s that it calls come from the library or else the queue.
void defineMacro(Program& library, const QString& name, const Program& body, const Program& queue);
/// The other macros that call it, themselves or through others.
QStringList callersOf(const Program& library, const QString& name);
void removeDefinitions(Program& program, const QStringList& names);

} // namespace mw
