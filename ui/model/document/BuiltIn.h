#pragma once

#include "core/level/Level.h"

namespace mw {

/// The built-in levels.
const Pack& campaign();
/// Loads the plural forms and translations of the program's text. Both programs call it first.
void installTranslations();

} // namespace mw
