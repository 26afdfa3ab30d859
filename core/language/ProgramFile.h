#pragma once

#include "core/language/Parser.h"

namespace mw {

/// `.bot` files. An Error names the file without its folder, since marks that are handed around may quote it.
Program readProgramFile(const QString& path, const Properties& rules);
void writeProgramFile(const QString& path, const Program& program);

} // namespace mw
