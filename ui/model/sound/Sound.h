#pragma once

#include "core/level/StepEvent.h"

#include <vector>

namespace mw {

enum class Sound : std::uint8_t { Step, Bump, Jump, Shot, Break, Collect, Switch, Fall, Lose, Win, Medal };

inline constexpr int samplesPerSecond = 22'050;

/// One channel. Sounds are worked out from a few notes each, so there is no file to load.
std::vector<std::int16_t> samplesOf(Sound sound);

/// Nothing for a turn, and for the step that wins, since the win has its own.
std::optional<Sound> soundOf(const StepEvent& event);

} // namespace mw
