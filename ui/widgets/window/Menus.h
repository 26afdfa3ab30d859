#pragma once

#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Prompts.h"
#include "ui/widgets/window/MainWindow.h"

#include <QMenu>
#include <QMenuBar>

namespace mw {

/// Bare floor with a start and a goal. It has no border, which would be in the way after a resize.
Level blankLevel();

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addMazeMenu(MainWindow& window);
void addBotMenu(MainWindow& window);
void addMacroMenu(MainWindow& window, QMenu* parent);
void addExternalMenu(MainWindow& window, QMenu* parent);
void addClassMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);
/// Gives what brings the tool bar up to date.
std::function<void()> addToolBar(MainWindow& window);

} // namespace mw
