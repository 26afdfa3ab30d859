#include "core/base/Files.h"
#include "ui/model/bots/Comparison.h"
#include "ui/model/bots/PythonFile.h"
#include "ui/model/settings/UserFolders.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

namespace mw {

namespace {

void startBot(MainWindow& window, const BotSetup& setup)
{
    QList<BotSetup> bots = BotSetup::remembered();
    bots.removeAll(setup);
    BotSetup::remember(QList{setup} + bots);
    window.tab().setMode(Mode::Play);
    window.tab().banner().hide();
    window.player().runBot(setup);
}

void continueInPython(MainWindow& window)
{
    const Program program = window.program().programToKeep();
    const QString caption = window.player().game().level().caption();
    const QString path = askSavePath(&window, Text::tr("Continue in Python"),
                                     safeFileName(caption.isEmpty() ? Text::tr("program") : caption) + ".py",
                                     {Text::tr("Python (*.py)")});
    if (path.isEmpty() || !awaitWriting(&window, [=] { writePythonFile(path, program); }))
        return;
    startBot(window, BotSetup::suggestedFor(path));
    window.tab().banner().say(Text::tr("Your program is now in %1. Change it in any editor, and press Run Again.")
                                  .arg(QDir::toNativeSeparators(path)));
}

void generateContestMaze(MainWindow& window)
{
    if (const auto made = contestDialog(&window, lookOf(window.settings())))
        placeNewMaze(window, *made);
}

void checkContestRules(MainWindow& window)
{
    const Document& document = window.document();
    if (const auto cell = contestCheckDialog(&window, document.level().withOnlyMaze(document.position().maze))) {
        window.tab().setMode(Mode::Edit);
        window.editor().select(cellRect(*cell));
    }
}

void addExampleMenu(MainWindow& window, QMenu* parent)
{
    QMenu* menu = parent->addMenu(Text::tr("Run an &Example"));
    for (const auto& [file, name] : {std::pair("flood_fill.py", Text::tr("Flood Fill in Python")),
                                     {"flood_fill.cpp", Text::tr("Flood Fill in C++")},
                                     {"wall_follower.py", Text::tr("Wall Follower in Python")},
                                     {"wall_follower.cpp", Text::tr("Wall Follower in C++")}})
        window.actionTable()
            .add(menu, Actions::Always, QString("example.") + file, name, "",
                 [&window, fileName = file] {
                     startBot(window, BotSetup::example(fileName, dataFolder() + "/bots"));
                     window.tab().noteAnswerShown();
                 })
            .when([&window] { return window.tab().mayEdit(); })
            .unless(lacksSquares(window));
}

} // namespace

void addPythonAction(MainWindow& window, QMenu* menu)
{
    window.actionTable()
        .add(menu, Actions::InPlay, "external.python", Text::tr("Continue in &Python…"), "",
             [&window] { continueInPython(window); })
        .unless(lacksSquares(window));
}

void addExternalMenu(MainWindow& window)
{
    Actions& actions = window.actionTable();
    QMenu* menu = window.menuBar()->addMenu(Text::tr("E&xternal Bots"));
    const auto choose = [&window] {
        if (const auto setup = botDialog(&window))
            startBot(window, *setup);
    };
    actions.add(menu, Actions::Always, "external.choose", Text::tr("&Choose a Bot…"), "Ctrl+B", choose)
        .unless(lacksSquares(window));
    actions
        .add(menu, Actions::Always, "external.again", Text::tr("Run &Again"), "F5",
             [&window, choose] {
                 const QList<BotSetup> bots = BotSetup::remembered();
                 bots.isEmpty() ? choose() : startBot(window, bots.front());
             })
        .unless(lacksSquares(window));
    actions
        .add(menu, Actions::InPlay, "external.reset", Text::tr("Press the Bot's &Reset Button"), "",
             [&window] { window.player().bot()->pressReset(); })
        .when([&window] { return window.player().bot() && window.player().bot()->isAlive(); });
    actions.add(menu, Actions::Always, "external.compare", Text::tr("Compare &Bots…"), "", [&window] {
        if (const auto comparison = compareBotsDialog(&window))
            window.docks().showOnce("comparison", Text::tr("Bots"),
                                    makeComparisonPanel(*comparison, window.workspace()));
    });
    addExampleMenu(window, menu);
    menu->addSeparator();
    actions.add(menu, Actions::Always, "maze.contest", Text::tr("&Generate a Contest Maze…"), "",
                [&window] { generateContestMaze(window); });
    actions
        .add(menu, Actions::Always, "maze.contestCheck", Text::tr("Check the Contest R&ules…"), "",
             [&window] { checkContestRules(window); })
        .when([&window] { return window.tab().mayEdit(); })
        .unless(lacksSquares(window));
}

} // namespace mw
