#include "tests/support/Desk.h"
#include "ui/render/Drawing.h"

#include <QLineEdit>
#include <QSlider>
#include <QTableView>
#include <QUndoView>

namespace mw::test {

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void theMainJob()
    {
        const QString path = scratch("drawn.mwlevel");
        {
            Desk desk;
            QCOMPARE(desk.document().level().title, "First Steps");
            desk.press("Ctrl+N 3");
            desk.drag({{4, 1}});
            desk.press("5");
            desk.drag({{2, 1}});
            desk.press("6");
            desk.drag({{5, 1}});
            desk.answer({path});
            desk.press("Ctrl+S");
            QVERIFY(!desk.isWindowModified());
        }
        Desk desk({path});
        desk.logTo(scratch("log.jsonl"));
        desk.press("D D S U U R");
        QCOMPARE(desk.queue(), "moveRight moveRight");
        desk.press("Return");
        QVERIFY(desk.settled());
        QCOMPARE(desk.botPlace(), QPoint(2, 1));
        QCOMPARE(desk.queue(), "");
        desk.press("Ctrl+Z");
        QCOMPARE(desk.botPlace(), QPoint(1, 1));
        QCOMPARE(desk.queue(), "moveRight moveRight");
        desk.press("Ctrl+Y F Right Right");
        desk.clickButton("moveRight");
        desk.clickButton("Run (Enter)");
        QTRY_VERIFY(desk.banner().contains("Won in 6 commands"));
        QCOMPARE(desk.document().grid().tile({4, 1}), Tile::Breakable);
        const QByteArray log = readFile(scratch("log.jsonl"));
        for (const char* event : {"queued", "executed", "undone", "redone", "returned", "won"})
            QVERIFY2(log.contains(QByteArray("{\"event\":\"") + event), event);
    }

    void aRunRefusesInputUntilStopped()
    {
        Desk desk(levelOf("SC%.....G"), Mode::Play);
        desk.preferences().setSpeed({0});
        desk.press("D F D D Return S U");
        QCOMPARE(desk.player().game().queue().size(), 4);
        desk.press("Esc");
        QCOMPARE(desk.queue(), "");
        QCOMPARE(desk.botPlace(), QPoint(1, 0));
        desk.press("Home");
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.press("U");
        QCOMPARE(desk.botPlace(), QPoint(1, 0));
    }

    void keysFollowTheLevelAndTheKeyboard()
    {
        Level level = levelOf("S.G");
        level.commands = {Command::Forward, Command::TurnLeft, Command::TurnRight};
        Desk desk(level, Mode::Play);
        desk.press("W A D S F");
        QCOMPARE(desk.queue(), "forward turnLeft turnRight");
        // The key in W's place types Z on AZERTY, and the one in U's place Г on a Russian keyboard.
        for (const auto& [key, scanCode] : {std::pair<int, int>(Qt::Key_Z, 25), {0x426, 25}, {0x413, 30}}) {
            QKeyEvent event(QEvent::KeyPress, key, {}, scanCode, 0, 0);
            QApplication::sendEvent(&desk.tab().view(), &event);
        }
        QCOMPARE(desk.queue(), "forward turnLeft turnRight forward");
        desk.commands().bind("command.forward", {QKeySequence("H")});
        QCOMPARE(desk.commands().conflictsOf(desk.commands().entry("command.forward")), QStringList{"Hint"});
    }

    void thePromptBuildsAProgram()
    {
        Desk desk(levelOf("S%.G"), Mode::Play);
        desk.press("/");
        desk.type("shot");
        desk.press("Return");
        QVERIFY(desk.findChild<QLabel*>("error")->text().contains("shoot"));
        desk.press("Ctrl+A");
        for (const char* line : {"forever", "if breakableAhead {", "shoot", "else", "forward", "}", "}"}) {
            desk.type(line);
            desk.press("Return");
        }
        desk.type("turnL");
        desk.press("Tab Return Esc");
        QCOMPARE(desk.queue(), "forever { if breakableAhead { shoot } else { forward } } turnLeft");
        desk.press("Return");
        QTRY_VERIFY(desk.player().game().isWon());
    }

    void linesAreEditedUndoably()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.press("W A S");
        auto* list = desk.named<QTableView>("Commands");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 1)).center());
        desk.press("Alt+Down Ctrl+C Ctrl+V");
        QCOMPARE(desk.queue(), "moveLeft moveUp moveUp moveDown");
        desk.press("Del Up");
        desk.clickButton("forever");
        QCOMPARE(desk.queue(), "forever { moveLeft } moveUp moveDown");
        auto* history = desk.findChild<QUndoView*>();
        history->setCurrentIndex(history->model()->index(3, 0));
        QCOMPARE(desk.queue(), "moveUp moveLeft moveDown");
    }

    void theDebuggerStepsBothWays()
    {
        Desk desk(levelOf("S....G"), Mode::Play);
        desk.player().enter(botProgram("repeat 3 {\nforward\n}\nturnLeft"));
        desk.player().playback().toggleBreakpoint(3);
        desk.press("Return");
        QTRY_VERIFY(desk.player().playback().isPaused());
        QCOMPARE(desk.botPlace(), QPoint(3, 0));
        desk.press("Shift+F10");
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        QCOMPARE(desk.named<QTableView>("Commands")->model()->index(0, 2).data().toString(), "3/3");
        desk.press("F10 Esc");
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.named<QSlider>("Timeline")->setValue(2);
        QCOMPARE(desk.botPlace(), QPoint(1, 0));
    }

    void anEndlessRunIsTakenBack()
    {
        Desk desk(levelOf("S%.G"), Mode::Play);
        desk.player().enter(botProgram("shoot; forever { turnLeft }"));
        desk.press("Return");
        QTRY_VERIFY(desk.banner().contains("taken back"));
        QCOMPARE(desk.player().game().world().grid().tile({1, 0}), Tile::Breakable);
    }

    void directPlayUndoesPickups()
    {
        Desk desk(levelOf("S*%O ...G"), Mode::Play);
        desk.press("Ctrl+D D F D");
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        desk.press("D");
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.press("Z Z Z Z");
        QCOMPARE(desk.player().game().world(), World(desk.document().level()));
        desk.press("Y S");
        QVERIFY(!desk.tab().history().canRedo());
    }

    void helpIsMarked()
    {
        Desk desk(levelOf("S.G#."), Mode::Play);
        desk.drag({{4, 0}});
        QTRY_VERIFY(desk.banner().contains("cannot reach"));
        desk.press("H");
        QTRY_VERIFY(desk.banner().contains("2 commands away"));
        desk.drag({{2, 0}});
        QTRY_COMPARE(desk.queue(), "moveRight moveRight");
        QCOMPARE(desk.tab().history().count(), 1);
        desk.press("Return");
        QTRY_VERIFY(desk.banner().contains("Assisted"));
        desk.press("Home");
        desk.choose("pilot.solver");
        QTRY_VERIFY(desk.banner().contains("no stars"));
    }

    void aHintSaysHowFarToUndo()
    {
        Level level = levelOf("S%G");
        level.ammo = 1;
        Desk desk(level, Mode::Play);
        desk.press("A F D H");
        QTRY_VERIFY(desk.banner().contains("Undo 2 steps"));
    }

    void macrosQueuesAndStarsAreKept()
    {
        const Level level = levelOf("S...G");
        {
            Desk desk(level, Mode::Play);
            desk.answer({"dash"});
            desk.press("M D D M D D Return");
            QTRY_VERIFY(desk.banner().contains("★★★"));
            desk.commands().bind("macro.use.dash", {QKeySequence("K")});
            desk.press("Home S");
            QVERIFY(desk.close());
        }
        Desk desk({}, Mode::Play, true);
        desk.press("K");
        QCOMPARE(desk.queue(), "def dash { moveRight moveRight } moveDown dash");
        desk.press("U");
        QCOMPARE(desk.queue(), "moveDown");
        QCOMPARE(desk.preferences().progress().best(contentId(level))->stars, 3);
        desk.preferences().setPlayer("Other");
        QVERIFY(!desk.preferences().progress().best(contentId(level)));
        QCOMPARE(desk.queue(), "");
    }

    void aReplayCannotBeDisturbed()
    {
        Desk desk(levelOf("S..G"), Mode::Play);
        desk.choose("bot.record");
        desk.press("Ctrl+D D S Z D");
        desk.choose("bot.record");
        desk.clickButton("Replay");
        desk.press("A Z");
        QTRY_VERIFY(desk.player().replayer()->atEnd());
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        desk.player().seek(0);
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.player().seek(desk.player().length());
        desk.press("T D");
        QVERIFY(desk.player().game().isWon());
    }

    void anExternalBotRunsAndRewinds()
    {
        Desk desk(levelOf("S.. ##. G.."), Mode::Play);
        for (const char* example : {"flood_fill.py", "flood_fill.cpp", "wall_follower.cpp"}) {
            desk.choose(QString("example.") + example);
            QTRY_VERIFY2_WITH_TIMEOUT(desk.player().bot()->status().contains("after reaching"),
                                      qPrintable(desk.player().bot()->status()), 60'000);
        }
        desk.named<QSlider>("Timeline")->setValue(0);
        QCOMPARE(desk.tab().stage().world().bot().position, QPoint(0, 0));
        desk.press("Ctrl+E F5");
        QVERIFY(desk.player().bot() && !desk.isEditing());
    }

    void aPackIsSolvedExportedAndMarked()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.choose("class.newPack");
        desk.choose("pack.duplicate");
        desk.choose("pack.moveUp");
        QCOMPARE(desk.document().pack().levels.front().name, "level-2");
        desk.press("Ctrl+Z 8 Right Return Ctrl+1 PgUp D D Return");
        QTRY_VERIFY(desk.banner().contains("★★★"));
        makeFolder(scratch("handed"));
        desk.answer({scratch("handed")});
        desk.choose("class.export");
        desk.answer({scratch("handed")});
        desk.choose("class.mark");
        auto* table = desk.named<QTableView>("Marks");
        QCOMPARE(table->model()->index(0, 0).data().toString(), "★★★");
        QCOMPARE(table->model()->index(0, 1).data().toString(), "missing");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QTRY_VERIFY(desk.player().replayer() && desk.player().game().isWon());
    }

    void aWinInSeveralRunsIsKeptAsOneProgram()
    {
        const Level level = levelOf("G.S.*");
        Desk desk(level, Mode::Play);
        desk.press("D D Return A A Return");
        QTRY_VERIFY(desk.banner().contains("Won"));
        QCOMPARE(runProgram(level, botProgram(desk.preferences().progress().best(contentId(level))->program)).outcome,
                 Outcome::Won);
    }

    void aQueueOutlivesAnEditAndStaysAssisted()
    {
        {
            Desk desk(levelOf("S.G ..."), Mode::Play);
            desk.drag({{2, 0}});
            QTRY_COMPARE(desk.queue(), "moveRight moveRight");
            desk.press("Ctrl+2 Down Return Ctrl+S");
            QVERIFY(desk.close());
        }
        Desk desk({}, Mode::Play, true);
        desk.press("Ctrl+1 Return");
        QTRY_VERIFY(desk.banner().contains("Assisted"));
    }

    void aMacroWorksWithoutDefAndForgetsWhatWasUndone()
    {
        Level level = levelOf("S......G");
        level.controls = {};
        Desk desk(level, Mode::Play);
        desk.answer({"hop"});
        desk.press("Ctrl+D M D D D Z M");
        desk.choose("macro.use.hop");
        QVERIFY(desk.settled());
        QCOMPARE(desk.botPlace(), QPoint(4, 0));
        desk.press(", ,");
        desk.drag({{5, 0}});
        QTRY_COMPARE(desk.player().game().world().bot().position, QPoint(5, 0));
        desk.tab().history().setIndex(0);
        QVERIFY(desk.commands()["edit.redo"]->isEnabled() && !desk.commands()["edit.undo"]->isEnabled());
    }

    void damagedProgressIsSetAside()
    {
        QString report;
        scratch("store/x.json", "{broken");
        scratch("store/lock", "");
        const Progress progress(scratch("store"), [&](const QString& message) { report = message; });
        QVERIFY(progress.offer("x", {2}, {levelOf("SG")}));
        QVERIFY(!progress.offer("x", {1}, {levelOf("SG")}));
        QCOMPARE(readFile(scratch("store/x.json.damaged")), "{broken");
        QVERIFY(report.contains("x.json.damaged"));
    }

    void randomPlayUndoesReplaysAndAgreesWithTheCli()
    {
        Random random(11);
        for (int round = 0; round < 15; ++round) {
            Level level = randomLevel(random, 7);
            level.commands = anyRules().commands;
            Desk desk(level, Mode::Play);
            const Program program = randomProgram(random, 8);
            desk.player().enter(program);
            desk.press("Return");
            QVERIFY(desk.settled());
            const QJsonObject cli =
                runCli({"run", "level.mwlevel", "-", "--json"}, printProgram(program).toUtf8()).json();
            const RunReport shown = desk.player().session().report();
            QCOMPARE(cli["outcome"].toString(), outcomeNames(shown.outcome));
            QCOMPARE(cli["position"].toArray(), QJsonArray({shown.bot.position.x(), shown.bot.position.y()}));
            for (int key = 0; key < 150; ++key) {
                desk.press(
                    random.pick(QString("W A S D W A S D F J Q E G U U R Return Home Ctrl+D Del F10 Esc").split(' ')));
                QCoreApplication::processEvents();
            }
            desk.press("Esc");
            const Game last = desk.player().game();
            QVERIFY(
                runCli({"replay", scratch("r.mwreplay", writeRecording(desk.player().session().recording())), "--json"})
                    .json()["matches"]
                    .toBool());
            const int steps = desk.tab().history().index();
            desk.tab().history().setIndex(0);
            QCOMPARE(desk.player().game().world(), World(level));
            QCOMPARE(desk.queue(), "");
            desk.tab().history().setIndex(steps);
            QCOMPARE(desk.player().game().world(), last.world());
            QCOMPARE(desk.player().game().queue(), last.queue());
        }
    }
};

const bool playTestAdded = addSuite<PlayTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PlayTest.moc"
#endif
