#include "tests/support/Desk.h"

#include <QSlider>

namespace mw::test {

class DrivingTest : public QObject {
    Q_OBJECT

private slots:
    void helpIsMarked()
    {
        Desk desk(levelOf("S.G#."), Mode::Play);
        desk.drag({{4, 0}});
        QTRY_VERIFY(desk.banner().contains("cannot reach"));
        desk.press(key::hint);
        QTRY_VERIFY(desk.banner().contains("2 commands away"));
        desk.drag({{2, 0}});
        QTRY_COMPARE(desk.queue(), "moveRight moveRight");
        QCOMPARE(desk.tab().history().count(), 1);
        desk.press(key::run);
        QTRY_VERIFY(desk.banner().contains("Assisted"));
        desk.press(key::restart);
        desk.choose("pilot.solver");
        QTRY_VERIFY(desk.banner().contains("no stars"));
    }

    void aHintSaysHowFarToUndo()
    {
        Level level = levelOf("S%G");
        level.ammo = 1;
        Desk desk(level, Mode::Play);
        desk.press(key::moveLeft, key::shoot, key::moveRight, key::hint);
        QTRY_VERIFY(desk.banner().contains("Undo 2 steps"));
    }

    void aHintInAProgramLevelGoesByEveryMaze()
    {
        Level level = levelOf("S.G");
        level.mazes += levelOf("S...G").mazes;
        level.maxBlocks = 2;
        level.solution = "# the way\nforever { forward }";
        Desk desk(level, Mode::Play);
        desk.press(key::forward, key::forward, key::hint);
        QTRY_COMPARE(desk.banner(), "In one solution, line 1 is: forever {");
        desk.press(key::forward, key::forward, key::hint);
        QTRY_VERIFY(desk.banner().startsWith("The queue wins, but is over"));
        desk.choose("pilot.solver");
        QVERIFY(desk.banner().contains("one program for all"));
    }

    void aReplayCannotBeDisturbed()
    {
        Desk desk(levelOf("S..G"), Mode::Play);
        desk.choose("bot.record");
        desk.press(key::directPlay, key::moveRight, key::moveDown, key::undoInPlay, key::moveRight);
        desk.choose("bot.record");
        desk.clickButton("Replay");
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
        Desk desk(levelOf("S.. ##. G.."), Mode::Play);
        for (const char* example : {"flood_fill.py", "flood_fill.cpp", "wall_follower.cpp"}) {
            desk.choose(QString("example.") + example);
            QTRY_VERIFY2_WITH_TIMEOUT(desk.player().bot()->status().contains("after reaching"),
                                      qPrintable(desk.player().bot()->status()), 60'000);
        }
        desk.named<QSlider>("Timeline")->setValue(0);
        QCOMPARE(desk.tab().playScene().world().bot().position, QPoint(0, 0));
        desk.press(key::switchMode, key::runExternalBot);
        QVERIFY(desk.player().bot() && !desk.isEditing());
    }

    void aMacroWorksWithoutDefAndForgetsWhatWasUndone()
    {
        Level level = levelOf("S......G");
        level.controls = {};
        Desk desk(level, Mode::Play);
        desk.answer({"hop"});
        desk.press(key::directPlay, key::recordMacro, key::moveRight, key::moveRight, key::moveRight, key::undoInPlay,
                   key::recordMacro);
        desk.choose("macro.use.hop");
        QVERIFY(desk.settled());
        QCOMPARE(desk.botPlace(), QPoint(4, 0));
        desk.press(key::stepBack, key::stepBack);
        desk.drag({{5, 0}});
        QTRY_COMPARE(desk.player().game().world().bot().position, QPoint(5, 0));
        desk.tab().history().setIndex(0);
        QVERIFY(desk.commands()["edit.redo"]->isEnabled() && !desk.commands()["edit.undo"]->isEnabled());
    }
};

const bool drivingTestAdded = addSuite<DrivingTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "DrivingTest.moc"
#endif
