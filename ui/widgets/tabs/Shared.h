#pragma once

#include "ui/model/profile/Profile.h"
#include "ui/model/settings/Settings.h"
#include "ui/model/sound/Speaker.h"
#include "ui/widgets/editor/ToolState.h"

namespace mw {

/// What all tabs of a window have in common. Each part of a tab is given only the ones that it needs.
struct Shared {
    Settings& settings;
    Profile& profile;
    ToolState& toolState;
    Speaker& speaker;
};

} // namespace mw
