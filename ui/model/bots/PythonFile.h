#pragma once

#include "core/language/Program.h"

namespace mw {

/// Writes the program as Python, with the module that it needs beside it. Throws an Error, before it writes anything,
/// where the program cannot be Python or somebody else's file has the module's name.
void writePythonFile(const QString& path, const Program& program);

/// Whether a file that begins so was written by `writePythonFile`.
bool beginsAsPythonProgram(const QString& head);

} // namespace mw
