#include "tests/support/Desk.h"
#include "tests/support/Platform.h"
#include "ui/model/play/Demonstration.h"
#include <QSlider>

namespace mw::test {

class TransportTest : public QObject {
    Q_OBJECT

private slots:
    void aReplayCannotBeDisturbed()
    {
        Desk desk(levelOf("S..G"), Mode::Play);
        desk.choose("bot.record");
        desk.press(key::directPlay, key::moveRight, key::moveDown, key::undoInPlay, key::moveRight);
        desk.choose("bot.record");
        desk.clickButton("Watch");
        desk.press(key::moveLeft, key::undoInPlay);
        QTRY_VERIFY(!desk.player().transport().isPlaying());
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        desk.player().transport().seek(0);
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.player().transport().seek(desk.player().transport().length());
        desk.press(key::takeOver, key::moveRight);
        QVERIFY(desk.player().game().isWon());
    }

    void anExternalBotRunsAndRewinds()
    {
        SKIP_WITHOUT_PYTHON();
        Desk desk(levelOf("S.. ##. G.."), Mode::Play);
        for (const char* example : {"flood_fill.py", "flood_fill.cpp", "wall_follower.cpp"}) {
            if (QByteArray(example).endsWith(".cpp") && QStandardPaths::findExecutable("g++").isEmpty())
                continue;
            desk.choose(QString("example.") + example);
            QTRY_VERIFY2_WITH_TIMEOUT(desk.player().bot()->status().contains("after reaching"),
                                      qPrintable(desk.player().bot()->status()), 60'000);
        }
        desk.named<QSlider>("Timeline")->setValue(0);
        QCOMPARE(desk.tab().playScene().world().bot().position, QPoint(0, 0));
        desk.press(key::switchMode, key::runExternalBot);
        QVERIFY(desk.player().bot() && !desk.isEditing());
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
        QCOMPARE(desk.tab().listing().noteOn(0).text, "3/3");
        desk.press(key::step, key::stop);
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        desk.named<QSlider>("Timeline")->setValue(2);
        QCOMPARE(desk.botPlace(), QPoint(1, 0));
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

    void anEndlessRunIsTakenBack()
    {
        Desk desk(levelOf("S%.G"), Mode::Play);
        desk.program().enter(botProgram("shoot; forever { turnLeft }"));
        desk.press(key::run);
        QTRY_VERIFY(desk.banner().contains("keeps turning"));
        QCOMPARE(desk.player().game().world().grid().tile({1, 0}), Tile::Breakable);
    }

    void aLongRunInAReplayIsWorkedOutAside()
    {
        Level level = levelOf("S..G");
        level.controls.set(Control::Variables);
        const Recording recording =
            recordingOfRun(level, botProgram("repeat 10 { repeat 200000 { n = n + 1; turnLeft } }; moveRight 3"));
        Desk desk;
        Player& player = desk.workspace().openReplay(recording).player();
        QVERIFY(!player.session().isRunning() && !player.game().isWon());
        player.transport().seek(player.transport().length());
        QTRY_VERIFY_WITH_TIMEOUT(player.game().isWon(), 60'000);
        QCOMPARE(player.session().ending().commands, 2'000'003);

        player.transport().seek(0);
        desk.press(key::takeOver);
        waitForJobs();
        QCoreApplication::processEvents();
        QVERIFY(!player.session().isRunning());
    }
};

const bool transportTestAdded = addSuite<TransportTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "TransportTest.moc"
#endif
