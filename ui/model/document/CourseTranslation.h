#pragma once

#include "core/level/Level.h"

namespace mw {

/// The built-in levels, with their texts in the language that is in use.
Pack translatedCourse(Pack pack);

} // namespace mw
