#include "core/base/Limits.h"
#include "ui/model/document/MazeEditing.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

namespace mw {
namespace {

void showMap(MainWindow& window)
{
    Tab& home = window.tab().homeTab();
    if (const auto chosen = mapDialog(&window, home.levelSet(), home.placeInSet(), window.profile(),
                                      window.actionTable()["class.player"]))
        window.workspace().goToLevel(*chosen);
}

void addTravelActions(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.actionTable();
    Workspace* tabs = &window.workspace();
    actions.add(menu, Actions::Always, "file.campaign", Text::tr("Play the &Course"), "",
                [tabs] { tabs->showCampaign(); });
    actions.add(menu, Actions::Always, "go.map", Text::tr("&Map"), "Ctrl+M", [&window] { showMap(window); })
        .when([&window] { return window.tab().homeTab().document().isPack() || window.tab().homeTab().campaignIndex; });
    for (const int step : {1, -1}) {
        actions
            .add(menu, Actions::Always, step > 0 ? "go.nextLevel" : "go.previousLevel",
                 step > 0 ? Text::tr("&Next Level") : Text::tr("&Previous Level"), step > 0 ? "PgDown" : "PgUp",
                 [&window, step] { window.stepLevel(step); })
            .when([&window, step] { return window.hasLevelAt(step); });
        actions.add(nullptr, Actions::Always, step > 0 ? "go.nextTab" : "go.previousTab",
                    step > 0 ? Text::tr("Next Tab") : Text::tr("Previous Tab"),
                    step > 0 ? "Ctrl+Tab" : "Ctrl+Shift+Tab",
                    [=] { tabs->setCurrentIndex((tabs->currentIndex() + step + tabs->count()) % tabs->count()); });
    }
}

void addDesignActions(MainWindow& window, QMenu* menu)
{
    const auto add = [&](const QString& id, const QString& name, const std::function<void()>& run) -> Actions::Entry& {
        return window.actionTable().add(menu, Actions::InEdit, id, name, {}, run);
    };
    add("maze.lesson", Text::tr("Lesson, Task and &Hints…"), [&window] {
        if (!window.document().level().teaching.hints.isEmpty())
            window.tab().noteAnswerShown();
        lessonDialog(&window, window.document(), window.program().programToKeep());
    });
    add("maze.smallest", Text::tr("Find the &Smallest Program…"), [&window] {
        window.tab().noteAnswerShown();
        smallestProgramDialog(&window, window.document());
    });
    const auto mazeCount = [&window] { return window.document().level().mazes.size(); };
    add("maze.add", Text::tr("&Add a Maze to This Level"), [&window] { addMaze(window.document()); }).when([mazeCount] {
        return mazeCount() < limits::mazesInLevel;
    });
    add("maze.remove", Text::tr("&Remove This Maze"), [&window] { removeMaze(window.document()); }).when([mazeCount] {
        return mazeCount() > 1;
    });
}

} // namespace

void addLevelMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Level"));
    addTravelActions(window, menu);
    menu->addSeparator();
    addDesignActions(window, menu);
    menu->addSeparator();
    addEditPackMenu(window, menu);
}

} // namespace mw
