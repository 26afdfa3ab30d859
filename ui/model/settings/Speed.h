#pragma once

#include <algorithm>
#include <array>
#include <limits>

namespace mw {

/// How fast runs are shown.
struct Speed {
    static constexpr int normal = 2;
    static constexpr int instant = 8;

    int notch = normal;

    bool isInstant() const { return notch >= instant; }
    int perSecond() const { return std::array{1, 2, 4, 8, 16, 60, 300, 3000}[std::min(notch, instant - 1)]; }
    int interval() const { return isInstant() ? 0 : std::max(1000 / perSecond(), 16); }
    int perTick() const { return isInstant() ? std::numeric_limits<int>::max() : std::max(perSecond() / 60, 1); }
};

} // namespace mw
