#pragma once

#include "core/language/Program.h"

namespace mw {

struct PythonLine {
    QString text;
    int row = -1; ///< Of the program, or -1 for a line that only Python needs.
};

/// The same program in Python, for the module `mazewright`. The program may have any Fault but one of structure.
QList<PythonLine> toPython(const Program& program);

/// Throws where the program nests deeper than Python allows.
void requirePythonNesting(const Program& program);

const QStringList& pythonKeywords();

} // namespace mw
