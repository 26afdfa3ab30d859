#include "ui/widgets/window/Menus.h"

#include <QActionGroup>

namespace mw {

void addViewMenu(MainWindow& window)
{
    Actions& actions = window.actionTable();
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&View"));
    const auto mayEdit = [&window] { return window.tab().mayEdit(); };
    actions
        .add(menu, Actions::Always, "mode.play", Text::tr("&Play"), "Ctrl+1",
             [&window] { window.tab().setMode(Mode::Play); })
        .ticked([&window] { return !window.isEditing(); });
    actions
        .add(menu, Actions::Always, "mode.edit", Text::tr("&Edit"), "Ctrl+2",
             [&window] { window.tab().setMode(Mode::Edit); })
        .ticked([&window] { return window.isEditing(); })
        .when(mayEdit);
    actions
        .add(menu, Actions::Always, "mode.switch", Text::tr("S&witch Mode"), "Ctrl+E",
             [&window] { window.tab().setMode(window.isEditing() ? Mode::Play : Mode::Edit); })
        .when(mayEdit);
    actions.add(menu, Actions::InEdit, "mode.playFrom", Text::tr("Play from This &Cell"), "Ctrl+Return", [&window] {
        const Editor& editor = window.editor();
        const std::optional<QPoint> pointed = editor.pointedCell();
        window.tab().playFrom(pointed && editor.shownGrid().contains(*pointed) ? *pointed : editor.cursor());
    });
    auto* modes = new QActionGroup(menu);
    modes->addAction(actions["mode.play"]);
    modes->addAction(actions["mode.edit"]);
    menu->addSeparator();
    auto* programViews = new QActionGroup(menu);
    const auto addProgramView = [&](ProgramView view, const QString& name, const QString& keys) {
        Settings* settings = &window.settings();
        actions
            .add(menu, Actions::InPlay, "program." + programViewNames(view), name, keys,
                 [=] { settings->setProgramView(view); })
            .ticked([=] { return settings->programView() == view; })
            .action->setActionGroup(programViews);
    };
    addProgramView(ProgramView::Terminal, Text::tr("&Terminal"), "Ctrl+3");
    addProgramView(ProgramView::Blocks, Text::tr("&Blocks"), "Ctrl+4");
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
    actions
        .add(menu, Actions::Always, "view.fullScreen", Text::tr("F&ull Screen"), "F11",
             [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); })
        .ticked([&window] { return window.isFullScreen(); });

    menu->addSeparator();
    addOptionAction(window, menu, Actions::InPlay, "preview", Text::tr("Pre&view of the Way"), "V", Option::Preview)
        .when([&window] { return window.player().game().level().allows(Aid::Preview); });
    addOptionAction(window, menu, Actions::InPlay, "ghost", Text::tr("&Ghost of the Best Win"), "", Option::Ghost);
    addOptionAction(window, menu, Actions::InEdit, "grid", Text::tr("&Grid"), "Ctrl+G", Option::GridLines);
    addOptionAction(window, menu, Actions::InEdit, "solution", Text::tr("Show &Solution"), "S", Option::Solution);
    addOptionAction(window, menu, Actions::InEdit, "distances", Text::tr("Show &Distance from the Start"), "",
                    Option::Distances);
    addOptionAction(window, menu, Actions::InEdit, "deadEnds", Text::tr("Show Dead E&nds"), "", Option::DeadEnds);

    menu->addSeparator();
    QMenu* panels = menu->addMenu(Text::tr("Pane&ls"));
    addOptionAction(window, panels, Actions::Always, "levels", Text::tr("&Levels"), "", Option::LevelsPanel);
    addOptionAction(window, panels, Actions::Always, "history", Text::tr("&History"), "", Option::HistoryPanel);
    addOptionAction(window, panels, Actions::Always, "log", Text::tr("L&og"), "", Option::LogPanel);
    addOptionAction(window, panels, Actions::Always, "minimap", Text::tr("&Minimap"), "", Option::Minimap);
    panels->addSeparator();
    actions
        .add(panels, Actions::Always, "view.reset", Text::tr("&Reset Layout"), "", [&window] { window.resetLayout(); })
        .keepsGesture();
}

} // namespace mw
