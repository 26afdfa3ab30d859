#pragma once

#include "core/level/Level.h"

namespace mw {

/// The built-in levels, in the language that is in use.
const Pack& campaign();

} // namespace mw
