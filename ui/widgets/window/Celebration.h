#pragma once

#include "ui/widgets/window/MainWindow.h"

namespace mw {

/// Shows the tab's win card, with the choices that suit the win.
void celebrate(MainWindow& window, Tab& winner, const Verdict& verdict);

} // namespace mw
