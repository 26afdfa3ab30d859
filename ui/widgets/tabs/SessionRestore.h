#pragma once

#include "ui/widgets/tabs/Workspace.h"

namespace mw {

/// What one launch leaves for the next.
void rememberTabs(const Workspace& workspace, const Tab& current);
void reopenLastTabs(Workspace& workspace);
/// Asks about unsaved work that a launch which crashed left behind.
void offerRecovery(Workspace& workspace);

} // namespace mw
