#include "tests/support/Desk.h"
#include "tests/support/Keys.h"
#include "tests/support/Support.h"

#include <QKeySequence>
#include <QSignalSpy>

namespace mw::test {

class MendingAProgramTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedListComesBackWithItsBadLineMarked()
    {
        Desk desk(levelOf("S..G"), Mode::Play);
        desk.press(key::moveRight, key::moveUp, key::moveRight, key::run);
        QTRY_COMPARE(desk.banner(), "The bot bumped into this wall.");
        QCOMPARE(desk.queue(), "");
        desk.clickButton("Bring My List Back");
        QCOMPARE(desk.queue(), "moveRight moveUp moveRight");
        QCOMPARE(desk.tab().listing().troubledRow(), 1);
        desk.press(key::erase);
        QCOMPARE(desk.tab().listing().troubledRow(), -1);
    }

    void aRunWithAnErrorIsTakenBack()
    {
        Level level = levelOf("S*%G");
        level.controls.set(Control::Variables);
        Desk desk(level, Mode::Play);
        desk.program().enter(botProgram("forward; shoot; x = 1 / x"));
        const World before = desk.player().game().world();
        desk.press(key::run);
        QTRY_COMPARE(desk.banner(), "Line 3: The bot cannot divide by zero.");
        QCOMPARE(desk.player().game().world(), before);
        QCOMPARE(desk.player().game().tally().commands, 0);
        const CliResult replayed = runCli(
            {"replay", scratch("error.mwreplay", writeRecording(desk.player().session().recording())), "--json"});
        QCOMPARE(replayed.json()["outcome"].toString(), "error");
        QCOMPARE(replayed.json()["line"].toInt(), 3);
    }

    void eachMazeShowsItsOwnResult()
    {
        Level level = levelOf("S.G");
        level.mazes += levelOf("S#G").mazes + levelOf("SOG").mazes + levelOf("SG.").mazes;
        level.maxBlocks = 5;
        Desk desk(level, Mode::Play);
        desk.program().enter(botProgram("forever { forward }"));
        desk.press(key::run);
        QTRY_COMPARE(desk.banner(), "Maze 2. Line 2: The bot is stuck against this wall.");
        auto* strip = desk.named<QListWidget>("Results in each maze");
        QTRY_COMPARE(strip->item(0)->text(), "Maze 1: won");
        QCOMPARE(strip->item(1)->text() + strip->item(2)->text() + strip->item(3)->text(),
                 "Maze 2: stuckMaze 3: fellMaze 4: won");
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {}, strip->visualItemRect(strip->item(2)).center());
        QCOMPARE(desk.player().game().maze(), 2);
        desk.press(key::jump);
        QCOMPARE(strip->item(0)->text(), "Maze 1");
    }

    void aDesignerDrawsMarksThatAProgramReads()
    {
        Desk desk(levelOf("S...G"), Mode::Edit);
        desk.press("Shift+C");
        desk.drag({{1, 0}, {3, 0}});
        desk.drag({{3, 0}});
        QCOMPARE(desk.document().grid().marks(), (QList<QPoint>{{1, 0}, {2, 0}}));
        desk.press(key::undo);
        desk.clickButton("Allow markAhead");
        desk.press(key::playMode);
        desk.program().enter(botProgram("while markAhead { forward } forward"));
        desk.press(key::run);
        QTRY_VERIFY(desk.player().game().isWon());
    }

    void aLongCalculationDoesNotHoldUpTheShow()
    {
        Level level = levelOf("SG");
        level.controls.set(Control::Variables);
        Desk desk(level, Mode::Play);
        desk.settings().setSpeed({Speed::normal});
        desk.program().enter(botProgram("repeat 50000 { x = x + 1 } forward"));
        const QSignalSpy commands(&desk.player().session(), &PlaySession::executed);
        desk.press(key::run);
        QTRY_VERIFY(desk.player().session().isRunning());
        QCOMPARE(desk.player().playback().position(), 100'000);
        QTRY_VERIFY(desk.player().game().isWon());
        QCOMPARE(commands.size(), 1);
    }

    void aStoppedListComesBackToo()
    {
        Desk desk(levelOf("S...G"), Mode::Play);
        desk.press(key::moveRight, key::moveRight, key::step, key::stop);
        QCOMPARE(desk.queue(), "");
        desk.clickButton("Bring My List Back");
        QCOMPARE(desk.queue(), "moveRight moveRight");
    }
};

const bool mendingAProgramTestAdded = addSuite<MendingAProgramTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "MendingAProgramTest.moc"
#endif
