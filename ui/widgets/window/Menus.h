#pragma once

#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Prompts.h"
#include "ui/widgets/window/MainWindow.h"

#include <QMenu>
#include <QMenuBar>

namespace mw {

inline QString toolActionId(const Tool& tool)
{
    return "tool." + tool.label().id;
}

void addFileMenu(MainWindow& window);
/// For `Actions::Entry::unless`.
inline auto lacksSquares(MainWindow& window)
{
    return [&window](const QString& name) { return lackOfSquares(window.document().grid(), name); };
}

void addEditMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addMazeMenu(MainWindow& window);
void addBotMenu(MainWindow& window);
void addMacroMenu(MainWindow& window, QMenu* parent);
void addExternalMenu(MainWindow& window, QMenu* parent);
void addPackMenus(MainWindow& window, QMenu* parent);
void addClassMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);
/// Gives what brings the tool bar up to date.
std::function<void()> addToolBar(MainWindow& window);

} // namespace mw
