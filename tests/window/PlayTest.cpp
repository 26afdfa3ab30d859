#include "tests/support/Desk.h"
#include "ui/drawing/Drawing.h"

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
            desk.press(key::newLevel, key::breakableTile);
            desk.drag({{4, 1}});
            desk.press(key::checkpointTile);
            desk.drag({{2, 1}});
            desk.press(key::goalTile);
            desk.drag({{5, 1}});
            desk.answer({path});
            desk.press(key::save);
            QVERIFY(!desk.isWindowModified());
        }
        Desk desk({path});
        desk.logTo(scratch("log.jsonl"));
        desk.press(key::moveRight, key::moveRight, key::moveDown, key::undoInPlay, key::undoInPlay, key::redoInPlay);
        QCOMPARE(desk.queue(), "moveRight moveRight");
        desk.press(key::paint);
        QVERIFY(desk.settled());
        QCOMPARE(desk.botPlace(), QPoint(2, 1));
        QCOMPARE(desk.queue(), "");
        desk.press(key::undo);
        QCOMPARE(desk.botPlace(), QPoint(1, 1));
        QCOMPARE(desk.queue(), "moveRight moveRight");
        desk.press(key::redo, key::fillTool, key::right, key::right);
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
        desk.settings().setSpeed({0});
        desk.press(key::moveRight, key::shoot, key::moveRight, key::moveRight, key::run, key::moveDown,
                   key::undoInPlay);
        QCOMPARE(desk.player().game().queue().size(), 4);
        desk.press(key::stop);
        QCOMPARE(desk.queue(), "");
        QCOMPARE(desk.botPlace(), QPoint(1, 0));
        desk.press(key::restart);
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.press(key::undoInPlay);
        QCOMPARE(desk.botPlace(), QPoint(1, 0));
    }

    void keysFollowTheLevelAndTheKeyboard()
    {
        Level level = levelOf("S.G");
        level.commands = {Command::Forward, Command::TurnLeft, Command::TurnRight};
        Desk desk(level, Mode::Play);
        desk.press(key::moveUp, key::moveLeft, key::moveRight, key::moveDown, key::shoot);
        QCOMPARE(desk.queue(), "forward turnLeft turnRight");
        desk.commands().assumeKnownKeyCodes(true);
        // The key in W's place types Z on AZERTY, and the one in U's place Г on a Russian keyboard.
        desk.pressAt(25, Qt::Key_Z);
        desk.pressAt(25, static_cast<Qt::Key>(u'Ц'));
        desk.pressAt(30, static_cast<Qt::Key>(u'Г'));
        QCOMPARE(desk.queue(), "forward turnLeft turnRight forward");
        desk.commands().bind("command.forward", {QKeySequence("H")});
        QCOMPARE(desk.commands().conflictsOf(desk.commands().entry("command.forward")), QStringList{"Hint"});
    }

    void thePromptBuildsAProgram()
    {
        Desk desk(levelOf("S%.G"), Mode::Play);
        desk.press(key::prompt);
        desk.type("shot");
        desk.press(key::enter);
        QVERIFY(desk.findChild<QLabel*>("error")->text().contains("shoot"));
        desk.press(key::selectAll);
        for (const char* line : {"forever", "if breakableAhead {", "shoot", "else", "forward", "}", "}"}) {
            desk.type(line);
            desk.press(key::enter);
        }
        desk.type("turnL");
        desk.press(key::complete, key::enter, key::stop);
        QCOMPARE(desk.queue(), "forever { if breakableAhead { shoot } else { forward } } turnLeft");
        desk.press(key::run);
        QTRY_VERIFY(desk.player().game().isWon());
    }

    void linesAreEditedUndoably()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.press(key::moveUp, key::moveLeft, key::moveDown);
        auto* list = desk.named<QTableView>("Commands");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 1)).center());
        desk.press(key::moveLinesDown, key::copy, key::paste);
        QCOMPARE(desk.queue(), "moveLeft moveUp moveUp moveDown");
        desk.press(key::erase, key::up);
        desk.clickButton("forever");
        QCOMPARE(desk.queue(), "forever { moveLeft } moveUp moveDown");
        auto* history = desk.findChild<QUndoView*>();
        history->setCurrentIndex(history->model()->index(3, 0));
        QCOMPARE(desk.queue(), "moveUp moveLeft moveDown");
    }

    void theDebuggerStepsBothWays()
    {
        Desk desk(levelOf("S....G"), Mode::Play);
        desk.program().enter(botProgram("repeat 3 {\nforward\n}\nturnLeft"));
        desk.player().playback().toggleBreakpoint(3);
        desk.press(key::run);
        QTRY_VERIFY(desk.player().playback().isPaused());
        QCOMPARE(desk.botPlace(), QPoint(3, 0));
        desk.press(key::stepBack);
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        QCOMPARE(desk.named<QTableView>("Commands")->model()->index(0, 2).data().toString(), "3/3");
        desk.press(key::step, key::stop);
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.named<QSlider>("Timeline")->setValue(2);
        QCOMPARE(desk.botPlace(), QPoint(1, 0));
    }

    void anEndlessRunIsTakenBack()
    {
        Desk desk(levelOf("S%.G"), Mode::Play);
        desk.program().enter(botProgram("shoot; forever { turnLeft }"));
        desk.press(key::run);
        QTRY_VERIFY(desk.banner().contains("taken back"));
        QCOMPARE(desk.player().game().world().grid().tile({1, 0}), Tile::Breakable);
    }

    void directPlayUndoesPickups()
    {
        Desk desk(levelOf("S*%O ...G"), Mode::Play);
        desk.press(key::directPlay, key::moveRight, key::shoot, key::moveRight);
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        desk.press(key::moveRight);
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.press(key::undoInPlay, key::undoInPlay, "Z", "Z"); // Z is a second key for it.
        QCOMPARE(desk.player().game().world(), World(desk.document().level()));
        desk.press(key::redoInPlay, key::moveDown);
        QVERIFY(!desk.tab().history().canRedo());
    }

    void randomPlayUndoesReplaysAndAgreesWithTheCli()
    {
        Random random(11);
        for (int round = 0; round < 15; ++round) {
            Level level = randomLevel(random, 7);
            level.commands = anyRules().commands;
            Desk desk(level, Mode::Play);
            const Program program = randomProgram(random, 8);
            desk.program().enter(program);
            desk.press(key::run);
            QVERIFY(desk.settled());
            const QJsonObject cli =
                runCli({"run", "level.mwlevel", "-", "--json"}, printProgram(program).toUtf8()).json();
            const RunReport shown = desk.player().session().report();
            QCOMPARE(cli["outcome"].toString(), outcomeNames(shown.outcome));
            QCOMPARE(cli["position"].toArray(), QJsonArray({shown.bot.position.x(), shown.bot.position.y()}));
            for (int count = 0; count < 150; ++count) {
                desk.press(
                    random.pick(QString("W A S D W A S D F J Q E G U U R Return Home Ctrl+D Del F10 Esc").split(' ')));
                QCoreApplication::processEvents();
            }
            desk.press(key::stop);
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

    void aPositionOverridesOnlyALetterOnAKnownKeyboard()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        // On a Mac's X server, D has the code of a PC's 1, and Return that of J.
        desk.pressAt(10, Qt::Key_D);
        desk.pressAt(25, Qt::Key_D);
        QCOMPARE(desk.queue(), "moveRight moveRight");
        desk.commands().assumeKnownKeyCodes(true);
        desk.pressAt(44, Qt::Key_Return);
        QTRY_VERIFY(desk.player().game().isWon());
    }

    void restartingClearsTheStatusLine()
    {
        Desk desk(levelOf("S..G"), Mode::Play);
        const auto* status = desk.statusBar()->findChild<QLabel*>();
        desk.choose("bot.direct");
        desk.choose("command.moveRight");
        QVERIFY(status->text().contains("now at 1,0"));
        desk.choose("bot.restart");
        QCOMPARE(status->text(), "");
    }

    void ofTwoActionsWithOneKeyTheFirstStillWorks()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.commands().bind("command.forward", {QKeySequence("H")});
        desk.press(key::hint);
        QCOMPARE(desk.queue(), "forward");
    }
};

const bool playTestAdded = addSuite<PlayTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PlayTest.moc"
#endif
