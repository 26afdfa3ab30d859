#include "core/base/Files.h"
#include "core/play/MazeInWords.h"
#include "ui/widgets/window/Menus.h"

#include <QListWidget>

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
        awaitWriting(&window, [=] { writeFile(path, writeRecording(recording)); });
}

void describeMaze(MainWindow& window)
{
    const PlayScene& scene = window.tab().playScene();
    FormDialog dialog(&window, Text::tr("The Maze in Words"));
    auto* sentences = dialog.add({}, new QListWidget);
    sentences->setAccessibleName(dialog.windowTitle());
    sentences->setWordWrap(true);
    sentences->setMinimumSize(560, 320);
    sentences->addItems(mazeInWords(scene.shownGrid(), scene.world().bot()));
    sentences->setCurrentRow(0);
    sentences->setFocus();
    dialog.exec();
}

void toggleRecording(MainWindow& window)
{
    ReplayRecorder& recorder = window.tab().replayRecorder();
    if (!recorder.isRecording())
        return recorder.begin();
    const Recording recording = recorder.end();
    window.tab().banner().say(Text::tr("The recording is ready."),
                              {{Text::tr("Watch"), [&window, recording] { window.workspace().openReplay(recording); }},
                               {Text::tr("Save…"), [&window, recording] { saveReplay(window, recording); }}});
}

} // namespace

void addBotMenu(MainWindow& window)
{
    Actions& actions = window.actionTable();
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Bot"));
    actions.keepToMode(menu, Mode::Play);
    const auto add = [&](const QString& id, const QString& name, const QString& keys,
                         const std::function<void()>& run) -> Actions::Entry& {
        return actions.add(menu, Actions::InPlay, "bot." + id, name, keys, run);
    };
    QMenu* commands = menu->addMenu(Text::tr("&Command"));

    for (const Command command : commandNames.values()) {
        actions
            .add(commands, Actions::InPlay, "command." + commandNames(command), commandNames(command),
                 rowOf(command).keys, [&window, command] { window.program().issue(command); })
            .when([&window, command] { return window.program().commandFor(command) || window.tab().isUsersOwn(); })
            .goesByPosition();
    }
    add("direct", Text::tr("&Direct Play"), "Ctrl+D", [&window] {
        window.settings().set(Option::Direct, !window.settings().has(Option::Direct));
    }).ticked([&window] {
          return window.player().isDirect();
      }).when([&window] { return !window.player().game().level().needsOneRun(); });
    menu->addSeparator();
    add("run", Text::tr("&Run or Pause"), "Return", [&window] {
        if (window.player().game().isWon() && !window.player().isWatching() && window.hasLevelAt(1))
            window.stepLevel(1);
        else
            window.program().playOrPause();
    });
    add("step", Text::tr("S&tep"), "F10 .", [&window] { window.player().transport().step(); });
    add("stepBack", Text::tr("Step &Back"), "Shift+F10 ,", [&window] {
        window.player().transport().stepBack();
    }).when([&window] { return window.player().transport().position() > 0; });
    add("stop", Text::tr("&Stop"), "Esc", [&window] {
        window.player().stop();
        window.program().setCaret({});
        window.tab().view().setFocus();
    });
    add("restart", Text::tr("R&estart"), "Home", [&window] {
        window.player().perform(Move::Kind::Restart);
    }).when([&window] { return !window.player().isWatching(); });
    menu->addSeparator();
    add("faster", Text::tr("&Faster"), "]",
        [&window] { window.settings().setSpeed({window.settings().speed().notch + 1}); });
    add("slower", Text::tr("S&lower"), "[",
        [&window] { window.settings().setSpeed({window.settings().speed().notch - 1}); });
    menu->addSeparator();
    add("hint", Text::tr("&Hint"), "H", [&window] { window.tab().giveHint(); }).when([&window] {
        return !window.player().isLocked() && window.player().game().level().allows(Aid::Hints);
    });
    add("describe", Text::tr("The Maze &in Words…"), "Ctrl+I", [&window] { describeMaze(window); });
    add("startOver", Text::tr("Re&vert to the Starter Code"), "", [&window] {
        window.tab().startOver();
    }).when([&window] {
        const Level& level = window.player().game().level();
        return !level.teaching.starter.isEmpty() && !level.isPrediction() && !window.player().isWatching();
    });
    menu->addSeparator();
    add("record", Text::tr("Rec&ord"), "", [&window] {
        toggleRecording(window);
    }).ticked([&window] {
          return window.tab().replayRecorder().isRecording();
      }).when([&window] { return !window.player().isWatching(); });
    add("saveReplay", Text::tr("Save Repla&y…"), "",
        [&window] { saveReplay(window, window.player().transport().recording()); });
    add("best", Text::tr("&Watch My Best Win"), "", [&window] {
        window.profile().withProgress(
            &window.workspace(),
            [level = window.player().game().level()](const Progress& progress) {
                return progress.bestReplay(contentId(level));
            },
            [&window](const std::optional<Recording>& replay) {
                if (replay)
                    window.workspace().openReplay(withoutPauses(*replay));
                else
                    window.tab().banner().say(Text::tr("You have not won this level yet."));
            });
    });
    add("takeOver", Text::tr("Ta&ke Over"), "T", [&window] { window.player().takeOver(); }).when([&window] {
        return window.player().isWatching();
    });
    menu->addSeparator();
    addMacroMenu(window, menu);
    addPythonAction(window, menu);
}

} // namespace mw
