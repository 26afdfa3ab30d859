#pragma once

#include <functional>

namespace mw {

/// How long work hears that it should stop, and tells how far it is. Core has no clock, so time limits come this way.
/// Both functions may be called from any thread.
struct Task {
    std::function<bool()> stopped = [] { return false; };
    std::function<void(int percent)> progress = [](int) {};
};

} // namespace mw
