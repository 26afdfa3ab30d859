#pragma once

#include "core/language/Splice.h"
#include "core/level/Level.h"

namespace mw {

std::optional<RowRange> findDefinition(const Program& program, const QString& name);

/// The `def` of that name in the library with every `def` that it needs, less those that `program` has.
Program missingDefinitions(const Program& lines, const Program& program, const Program& library);

/// The lines with the library's `def`s that they need in front or, where the rules allow no `def`, written out in them.
Program withMacros(const Program& lines, const Program& program, const Program& library, const Properties& rules);

} // namespace mw
