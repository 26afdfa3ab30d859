#pragma once

#include "core/language/Program.h"

namespace mw {

/// Changes to a name or a `def`, made wherever the program uses it. Those that take a name throw for one that is not
/// fit, or is taken.

/// `row` is one in which the name means the variable.
Program withVariableRenamed(Program program, int row, const QString& name, const QString& newName);
Program withDefRenamed(Program program, int defRow, const QString& newName);
/// Each call passes 1 for it.
Program withParameter(Program program, int defRow, const QString& name);
Program withoutParameter(Program program, int defRow, int index);

/// Those of the wishes that the program does not use yet. If that is none, it is the first with a number added.
QStringList freeNames(const Program& program, const QStringList& wishes);

} // namespace mw
