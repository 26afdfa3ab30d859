#pragma once

#include "core/teaching/Progress.h"

namespace mw {

/// A win, as the player hears of it.
struct Verdict {
    std::optional<int> stars; ///< None for a win that does not count.
    bool hasMedal = false;
    QString text;
};

Verdict verdictOn(const Achievement& win, const Properties& level, const Solution& par);

} // namespace mw
