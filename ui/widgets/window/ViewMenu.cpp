#include "ui/widgets/window/Menus.h"

namespace mw {

void addViewMenu(MainWindow& window)
{
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&View"));
    actions
        .add(menu, Actions::Always, "mode.play", Text::tr("&Play"), "Ctrl+1",
             [&window] { window.tab().setMode(Mode::Play); })
        .ticked([&window] { return !window.isEditing(); });
    actions
        .add(menu, Actions::Always, "mode.edit", Text::tr("&Edit"), "Ctrl+2",
             [&window] { window.tab().setMode(Mode::Edit); })
        .ticked([&window] { return window.isEditing(); });
    actions.add(menu, Actions::Always, "mode.switch", Text::tr("S&witch Mode"), "Ctrl+E",
                [&window] { window.tab().setMode(window.isEditing() ? Mode::Play : Mode::Edit); });
    actions.add(menu, Actions::InEdit, "mode.playFrom", Text::tr("Play from This &Cell"), "Ctrl+Return", [&window] {
        const Editor& editor = window.editor();
        const std::optional<QPoint> pointed = editor.pointedCell();
        window.tab().playFrom(pointed && editor.shownGrid().contains(*pointed) ? *pointed : editor.cursor());
    });
    menu->addSeparator();
    const auto addProgramView = [&](ProgramView view, const QString& name, const QString& keys) {
        Settings* settings = &window.settings();
        actions
            .add(menu, Actions::InPlay, "program." + programViewNames(view), name, keys,
                 [=] { settings->setProgramView(view); })
            .ticked([=] { return settings->programView() == view; });
    };
    addProgramView(ProgramView::Terminal, Text::tr("&Terminal"), "Ctrl+3");
    addProgramView(ProgramView::Blocks, Text::tr("Blocks"), "Ctrl+4");
    addProgramView(ProgramView::Python, Text::tr("P&ython"), "Ctrl+5");
    menu->addSeparator();

    const auto addZoom = [&](const QString& id, const QString& name, const QString& keys,
                             const std::function<void(MazeView&)>& zoom) {
        actions.add(menu, Actions::Always, id, name, keys, [&window, zoom] { zoom(window.tab().view()); })
            .keepsGesture();
    };
    addZoom("view.zoomIn", Text::tr("Zoom &In"), "Ctrl++ Ctrl+=", [](MazeView& view) { view.zoomBy(1); });
    addZoom("view.zoomOut", Text::tr("Zoom &Out"), "Ctrl+-", [](MazeView& view) { view.zoomBy(-1); });
    addZoom("view.actual", Text::tr("&Actual Size"), "Ctrl+0", &MazeView::zoomToActualSize);
    addZoom("view.fit", Text::tr("&Fit"), "Ctrl+9", &MazeView::fit);
    const auto addOption = [&](Actions::Scope scope, const QString& id, const QString& name, const QString& keys,
                               Option option) {
        Settings* settings = &window.settings();
        actions.add(menu, scope, "view." + id, name, keys, [=] { settings->set(option, !settings->has(option)); })
            .ticked([=] { return settings->has(option); })
            .keepsGesture();
    };
    menu->addSeparator();
    addOption(Actions::InPlay, "preview", Text::tr("Pre&view of the Queue"), "V", Option::Preview);
    addOption(Actions::InPlay, "ghost", Text::tr("Ghost of the &Best Win"), "", Option::Ghost);
    addOption(Actions::InEdit, "grid", Text::tr("&Grid"), "Ctrl+G", Option::GridLines);
    addOption(Actions::InEdit, "solution", Text::tr("Show &Solution"), "S", Option::Solution);
    addOption(Actions::InEdit, "distances", Text::tr("Show &Distance from the Start"), "", Option::Distances);
    addOption(Actions::InEdit, "deadEnds", Text::tr("Show Dead E&nds"), "", Option::DeadEnds);
    menu->addSeparator();
    addOption(Actions::Always, "levels", Text::tr("&Levels"), "", Option::LevelsPanel);
    addOption(Actions::Always, "history", Text::tr("&History"), "", Option::HistoryPanel);
    addOption(Actions::Always, "log", Text::tr("Log"), "", Option::LogPanel);
    addOption(Actions::Always, "minimap", Text::tr("&Minimap"), "", Option::Minimap);
    addOption(Actions::Always, "dark", Text::tr("Dar&k Colours"), "", Option::Dark);
    actions.add(menu, Actions::Always, "view.reset", Text::tr("&Reset Layout"), "", [&window] { window.resetLayout(); })
        .keepsGesture();
    menu->addSeparator();
    for (const int step : {1, -1}) {
        Workspace* tabs = &window.workspace();
        actions
            .add(menu, Actions::Always, step > 0 ? "go.nextLevel" : "go.previousLevel",
                 step > 0 ? Text::tr("Ne&xt Level") : Text::tr("Previous Level"), step > 0 ? "PgDown" : "PgUp",
                 [&window, step] { window.goToLevel(step); })
            .when([&window, step] { return window.goToLevel(step, true); });
        actions.add(nullptr, Actions::Always, step > 0 ? "go.nextTab" : "go.previousTab",
                    step > 0 ? Text::tr("Next Tab") : Text::tr("Previous Tab"),
                    step > 0 ? "Ctrl+Tab" : "Ctrl+Shift+Tab",
                    [=] { tabs->setCurrentIndex((tabs->currentIndex() + step + tabs->count()) % tabs->count()); });
    }
}

} // namespace mw
