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

/// For `Actions::Entry::unless`.
inline auto lacksSquares(MainWindow& window)
{
    return [&window](const QString& name) { return lackOfSquares(window.document().grid(), name); };
}

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addLevelMenu(MainWindow& window);
void addMazeMenu(MainWindow& window);
void addBotMenu(MainWindow& window);
void addExternalMenu(MainWindow& window);
void addClassMenu(MainWindow& window);
void addSettingsMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

void addMacroMenu(MainWindow& window, QMenu* parent);
void addNewPackMenu(MainWindow& window, QMenu* parent);
void addEditPackMenu(MainWindow& window, QMenu* parent);
void addGenerateAction(MainWindow& window, QMenu* menu);
void addPythonAction(MainWindow& window, QMenu* menu);
/// An action that turns a setting on and off.
Actions::Entry& addOptionAction(MainWindow& window, QMenu* menu, Actions::Scope scope, const QString& id,
                                const QString& name, const QString& keys, Option option);

/// Puts a maze that was just made into that area of the level, or in place of its maze. In Play, it gets a new tab.
void placeNewMaze(MainWindow& window, const Level& made, QRect area = {});

/// Gives what brings the tool bar up to date.
std::function<void()> addToolBar(MainWindow& window);

} // namespace mw
