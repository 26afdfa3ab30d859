#pragma once

#include "core/language/Faults.h"

namespace mw {

struct PythonLine {
    QString text;
    int row = -1; ///< Of the program, or -1 for a line that only Python needs.
};

/// The same program in Python, for the module `mazewright`. The program may have any Fault but one of structure.
QList<PythonLine> toPython(const Program& program);

/// Python allows less nesting than the bot language.
std::optional<Fault> findTooDeepForPython(const Program& program);

const QStringList& pythonKeywords();

} // namespace mw
