#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

#include <Qt>

namespace mw {

namespace {

void addTextSizes(MainWindow& window, QMenu* parent)
{
    constexpr int stepPercent = 25;
    Settings* settings = &window.settings();
    QMenu* menu = parent->addMenu(Text::tr("Text Si&ze"));
    const auto add = [&](const QString& id, const QString& name, const QString& keys,
                         const std::function<int()>& percent) {
        window.commands().add(menu, Actions::Always, id, name, keys, [=] { settings->setTextPercent(percent()); });
    };
    add("text.larger", Text::tr("&Larger Text"), "Ctrl+]", [=] { return settings->textPercent() + stepPercent; });
    add("text.smaller", Text::tr("&Smaller Text"), "Ctrl+[", [=] { return settings->textPercent() - stepPercent; });
    add("text.usual", Text::tr("&Usual Text"), "", [] { return Settings::usualTextPercent; });
    window.commands()
        .add(parent, Actions::Always, "view.fullScreen", Text::tr("Full Screen"), "F11",
             [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); })
        .ticked([&window] { return window.isFullScreen(); });
}

void showMap(MainWindow& window)
{
    Tab& home = window.tab().homeTab();
    if (const auto chosen =
            mapDialog(&window, home.levelSet(), home.placeInSet(), window.profile(), window.commands()["class.player"]))
        window.workspace().goToLevel(*chosen);
}

} // namespace

void addViewMenu(MainWindow& window)
{
    Actions& actions = window.commands();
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
    addTextSizes(window, menu);

    const auto addOption = [&](Actions::Scope scope, const QString& id, const QString& name, const QString& keys,
                               Option option) -> Actions::Entry& {
        Settings* settings = &window.settings();
        const bool isPanel = option == Option::LevelsPanel || option == Option::HistoryPanel;
        const auto isOn = [=, &window] { return isPanel ? window.showsPanel(option) : settings->has(option); };
        return actions.add(menu, scope, "view." + id, name, keys, [=] { settings->set(option, !isOn()); })
            .ticked(isOn)
            .keepsGesture();
    };
    menu->addSeparator();
    addOption(Actions::InPlay, "preview", Text::tr("Pre&view of the Way"), "V", Option::Preview).when([&window] {
        return window.player().game().level().allows(Aid::Preview);
    });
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
    addOption(Actions::Always, "sound", Text::tr("So&und"), "Ctrl+Shift+M", Option::Sound);
    addOption(Actions::Always, "reducedMotion", Text::tr("Reduced Motion"), "", Option::ReducedMotion);
    actions.add(menu, Actions::Always, "view.reset", Text::tr("&Reset Layout"), "", [&window] { window.resetLayout(); })
        .keepsGesture();
    menu->addSeparator();
    actions.add(menu, Actions::Always, "go.map", Text::tr("Map"), "Ctrl+M", [&window] { showMap(window); })
        .when([&window] { return window.tab().homeTab().document().isPack() || window.tab().homeTab().campaignIndex; });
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
