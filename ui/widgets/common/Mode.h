#pragma once

#include <cstdint>

namespace mw {

enum class Mode : std::uint8_t { Play, Edit };

} // namespace mw
