#include "tests/support/Desk.h"

namespace mw::test {

class AssistantTest : public QObject {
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
        QTRY_VERIFY(desk.verdict().contains("some help"));
        desk.press(key::restart);
        desk.choose("pilot.solver");
        QTRY_VERIFY(desk.verdict().contains("no stars"));
    }

    void aHintSaysHowFarToUndo()
    {
        Level level = levelOf("S%G");
        level.ammo = 1;
        Desk desk(level, Mode::Play);
        desk.press(key::moveLeft, key::shoot, key::run, key::moveRight, key::hint);
        QTRY_VERIFY(desk.banner().contains("No run from here wins. Undo 3 steps"));
    }

    void aHintInAProgramLevelGoesByEveryMaze()
    {
        Level level = levelOf("S.G");
        level.mazes += levelOf("S...G").mazes;
        level.maxBlocks = 2;
        level.solution = "# the way\nforever { forward }";
        Desk desk(level, Mode::Play);
        desk.press(key::hint);
        QTRY_COMPARE(desk.banner(), "In one answer, line 1 is: forever {");
        desk.press(key::forward, key::forward, key::hint);
        QTRY_VERIFY(desk.banner().contains("Look at line"));
        desk.choose("pilot.solver");
        QVERIFY(desk.banner().contains("one program for all"));
    }
};

const bool assistantTestAdded = addSuite<AssistantTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "AssistantTest.moc"
#endif
