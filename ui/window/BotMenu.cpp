#include "core/base/Files.h"
#include "core/language/Parser.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/window/Menus.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace mw {
namespace {

void saveReplay(MainWindow& window, const Recording& recording)
{
    const QString path =
        askSavePath(&window, Text::tr("Save Replay"),
                    safeFileName(recording.level.caption().isEmpty() ? Text::tr("replay") : recording.level.caption()) +
                        ".mwreplay",
                    {Text::tr("Replay (*.mwreplay)")});
    if (!path.isEmpty())
        attempt(&window, [&] { within(path, [&] { writeFile(path, writeRecording(recording)); }); });
}

Recording recordingOf(Player& player)
{
    return player.bot()        ? player.bot()->run().recording()
           : player.replayer() ? player.replayer()->recording()
                               : player.session().recording();
}

void toggleRecording(MainWindow& window)
{
    Player& player = window.player();
    const auto from = std::exchange(player.recordingFrom, std::nullopt);
    if (!from) {
        player.recordingFrom = player.session().moveCount();
        return;
    }
    const Recording recording = player.session().recording(*from);
    window.tab().banner().say(Text::tr("The recording is ready."),
                              {{Text::tr("Replay"), [&window, recording] { window.workspace().openReplay(recording); }},
                               {Text::tr("Save…"), [&window, recording] { saveReplay(window, recording); }}});
}

/// Each macro is an action, so that it can have a key like any other.
void listMacros(MainWindow& window, QMenu* menu)
{
    window.commands().removeAll("macro.use.");
    for (const QString& name : definedNames(window.preferences().progress().macros()))
        window.commands().add(menu, Actions::InPlay, "macro.use." + name.toCaseFolded(), name, {},
                              [&window, name] { window.player().enter({Line::named(LineKind::Call, name)}); });
}

void nameMacro(MainWindow& window, QMenu* menu, Program body)
{
    if (body.isEmpty())
        throw Error(Text::tr("A macro needs at least one command."));
    FormDialog dialog(&window, Text::tr("New Macro"), Text::tr("Keep"));
    auto* name = dialog.add(Text::tr("&Name"), new QLineEdit);
    const auto* key = dialog.add(Text::tr("&Key"), new SingleKeyEdit);
    name->setFocus();
    const auto keep = [&] {
        const Program definition = parseLines("def " + name->text() + " {\n" + printProgram(body) + "}").lines;
        window.preferences().progress().changeMacros([&](Program& library) {
            if (const auto old = findDefinition(library, definition.front().name()))
                library.remove(old->first, old->size());
            library = parseProgram(
                printProgram(library + missingDefinitions(definition, library, window.player().game().queue()) +
                             definition),
                anyRules());
        });
        listMacros(window, menu);
        if (!key->keySequence().isEmpty())
            window.commands().bind("macro.use." + definition.front().key(), {key->keySequence()});
        if (const QStringList clashes =
                window.commands().conflictsOf(window.commands().entry("macro.use." + definition.front().key()));
            !clashes.isEmpty())
            window.tab().banner().say(
                Text::tr("That key is also %1. Change one in Edit > Keys.").arg(clashes.join(", ")));
    };
    while (dialog.exec() == QDialog::Accepted && !attempt(&window, keep)) {
    }
}

std::optional<QString> chooseMacro(MainWindow& window, const QString& verb)
{
    const QStringList names = definedNames(window.preferences().progress().macros());
    if (names.isEmpty())
        throw Error(Text::tr("You have no macros yet."));
    FormDialog dialog(&window, Text::tr("Macros"), verb);
    const QComboBox* choice = dialog.add(Text::tr("&Macro"), comboBox(names));
    return dialog.exec() == QDialog::Accepted ? std::optional(choice->currentText()) : std::nullopt;
}

void addMacroMenu(MainWindow& window, QMenu* parent)
{
    Actions& actions = window.commands();
    QMenu* menu = parent->addMenu(Text::tr("&Macros"));
    actions
        .add(menu, Actions::InPlay, "macro.begin", Text::tr("&Record a Macro"), "M",
             [&window, menu] {
                 if (const auto body = window.player().toggleMacro())
                     nameMacro(window, menu, *body);
             })
        .ticked([&window] { return window.player().isRecordingMacro(); });
    actions
        .add(menu, Actions::InPlay, "macro.fromLines", Text::tr("Macro from the &Selected Lines…"), "",
             [&window, menu] { nameMacro(window, menu, window.terminal().selectedLines()); })
        .when([&window] { return window.terminal().hasSelection(); });
    actions.add(menu, Actions::InPlay, "macro.delete", Text::tr("&Delete a Macro…"), "", [&window, menu] {
        const auto name = chooseMacro(window, Text::tr("Delete"));
        window.preferences().progress().changeMacros([&](Program& library) {
            if (const auto old = findDefinition(library, name.value_or(QString())))
                library.remove(old->first, old->size());
        });
        listMacros(window, menu);
    });
    menu->addSeparator();
    listMacros(window, menu);
    QObject::connect(&window.preferences(), &Preferences::playerChanged, menu,
                     [&window, menu] { listMacros(window, menu); });

    QMenu* pilot = parent->addMenu(Text::tr("&Autopilot"));
    actions.add(pilot, Actions::InPlay, "pilot.solver", Text::tr("By the &Solver"), "",
                [&window] { window.player().autopilot({}); });
    actions.add(pilot, Actions::InPlay, "pilot.macro", Text::tr("By a &Macro, Over and Over…"), "", [&window] {
        const bool loops = window.player().game().level().controls.has(Control::Forever);
        if (const auto name = chooseMacro(window, Text::tr("Drive")))
            window.player().autopilot(parseLines(loops ? "forever { " + *name + " }" : *name).lines);
    });
    actions.add(pilot, Actions::InPlay, "pilot.program", Text::tr("By a &Program File…"), "", [&window] {
        if (const QString path = askOpenPath(&window, Text::tr("Choose a Program")); !path.isEmpty())
            window.player().autopilot(within(path, [&] {
                return readProgram(readFile(path, limits::programBytes), window.player().game().level());
            }));
    });
}

void startBot(MainWindow& window, const BotSetup& setup)
{
    QList<BotSetup> bots = BotSetup::remembered();
    bots.removeAll(setup);
    BotSetup::remember(QList{setup} + bots);
    window.tab().setMode(Mode::Play);
    window.tab().banner().hide();
    window.player().runBot(setup);
}

void addExternalMenu(MainWindow& window, QMenu* parent)
{
    Actions& actions = window.commands();
    QMenu* menu = parent->addMenu(Text::tr("E&xternal Bot"));
    const auto choose = [&window] {
        if (const auto setup = botDialog(&window))
            startBot(window, *setup);
    };
    actions.add(menu, Actions::Always, "external.choose", Text::tr("&Choose a Bot…"), "Ctrl+B", choose);
    actions.add(menu, Actions::Always, "external.again", Text::tr("Run &Again"), "F5", [&window, choose] {
        const QList<BotSetup> bots = BotSetup::remembered();
        bots.isEmpty() ? choose() : startBot(window, bots.front());
    });
    actions
        .add(menu, Actions::InPlay, "external.reset", Text::tr("Press &Reset"), "",
             [&window] { window.player().bot()->pressReset(); })
        .when([&window] { return window.player().bot() && window.player().bot()->isAlive(); });
    menu->addSeparator();
    for (const auto& [file, name] : {std::pair("flood_fill.py", Text::tr("Flood Fill in Python")),
                                     {"flood_fill.cpp", Text::tr("Flood Fill in C++")},
                                     {"wall_follower.py", Text::tr("Wall Follower in Python")},
                                     {"wall_follower.cpp", Text::tr("Wall Follower in C++")}})
        actions.add(menu, Actions::Always, QString("example.") + file, name, "", [&window, fileName = file] {
            startBot(window, BotSetup::example(fileName, Preferences::dataFolder() + "/bots"));
        });
}

} // namespace

void addBotMenu(MainWindow& window)
{
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Bot"));
    const auto add = [&](const QString& id, const QString& name, const QString& keys,
                         const std::function<void()>& run) -> Actions::Entry& {
        return actions.add(menu, Actions::InPlay, "bot." + id, name, keys, run);
    };
    QMenu* commands = menu->addMenu(Text::tr("&Command"));
    const std::array keys{"W Up", "D Right", "S Down", "A Left", "G", "Q", "E", "F", "J"};
    for (const Command command : commandNames.values()) {
        actions
            .add(commands, Actions::InPlay, "command." + commandNames(command), commandNames(command),
                 keys[static_cast<int>(command)], [&window, command] { window.player().issue(command); })
            .when([&window, command] { return window.player().commandFor(command).has_value(); });
    }
    add("direct", Text::tr("&Direct Play"), "Ctrl+D", [&window] {
        window.preferences().set(Option::Direct, !window.preferences().has(Option::Direct));
    }).ticked([&window] {
          return window.player().isDirect();
      }).when([&window] { return !window.player().game().level().maxBlocks; });
    menu->addSeparator();
    add("run", Text::tr("&Run or Pause"), "Return", [&window] {
        if (!window.player().game().isWon() || window.player().isWatching() || !window.goToLevel(1))
            window.player().runOrPause();
    });
    add("step", Text::tr("S&tep"), "F10 .", [&window] { window.player().step(); });
    add("stepBack", Text::tr("Step &Back"), "Shift+F10 ,", [&window] { window.player().stepBack(); }).when([&window] {
        return window.player().position() > 0;
    });
    add("stop", Text::tr("&Stop"), "Esc", [&window] {
        window.player().stop();
        window.terminal().clearSelection();
        window.tab().view().setFocus();
    });
    add("restart", Text::tr("R&estart"), "Home", [&window] {
        window.player().perform(Move::Kind::Restart);
    }).when([&window] { return !window.player().isWatching(); });
    add("faster", Text::tr("&Faster"), "]",
        [&window] { window.preferences().setSpeed({window.preferences().speed().notch + 1}); });
    add("slower", Text::tr("S&lower"), "[",
        [&window] { window.preferences().setSpeed({window.preferences().speed().notch - 1}); });
    add("hint", Text::tr("&Hint"), "H", [&window] { window.player().hint(); }).when([&window] {
        return !window.player().isLocked();
    });
    menu->addSeparator();
    add("record", Text::tr("Rec&ord"), "", [&window] {
        toggleRecording(window);
    }).ticked([&window] {
          return window.player().recordingFrom.has_value();
      }).when([&window] { return !window.player().isWatching(); });
    add("saveReplay", Text::tr("Sa&ve Replay…"), "", [&window] { saveReplay(window, recordingOf(window.player())); });
    add("best", Text::tr("&Watch My Best Win"), "", [&window] {
        const auto replay = window.preferences().progress().bestReplay(contentId(window.player().game().level()));
        if (!replay)
            throw Error(Text::tr("You have not won this level yet."));
        window.workspace().openReplay(*replay);
    });
    add("takeOver", Text::tr("Ta&ke Over"), "T", [&window] { window.player().takeOver(); }).when([&window] {
        return window.player().isWatching();
    });
    menu->addSeparator();
    addMacroMenu(window, menu);
    addExternalMenu(window, menu);
}

} // namespace mw
