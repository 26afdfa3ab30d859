#include "tests/support/Desk.h"

#include <QAccessible>
#include <QListWidget>
#include <QStatusBar>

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
        desk.clickButton("go right");
        desk.clickButton("Run (Enter)");
        QTRY_VERIFY(desk.verdict().contains("You won in 6 commands"));
        QCOMPARE(desk.document().grid().tile({4, 1}), Tile::Breakable);
        const QByteArray log = readFile(scratch("log.jsonl"));
        for (const char* event : {"queued", "executed", "undone", "redone", "returned", "won"})
            QVERIFY2(log.contains(QByteArray("{\"event\":\"") + event), event);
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
        for (int round = 0; round < 30; ++round) {
            Level level = round % 3 == 0 ? randomLevel(random, 7) : randomPuzzle(random, 7);
            Allowance::everything().addTo(level);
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

    void aScreenReaderIsToldTheLevelTheMazeAndEachKey()
    {
        Desk desk;
        const QAccessibleInterface* maze = QAccessible::queryAccessibleInterface(&desk.tab().view());
        QCOMPARE(maze->role(), QAccessible::Canvas);
        QVERIFY(maze->text(QAccessible::Description).startsWith("First Steps\nGo right"));
        desk.press("D", "S");
        QCOMPARE(maze->text(QAccessible::Description), "Line 2: moveDown");
        desk.press("Backspace");
        QCOMPARE(maze->text(QAccessible::Description), "1 line taken out at line 2");

        QString secondRow;
        desk.inspect = [&](const QDialog& dialog) { secondRow = dialog.findChild<QListWidget*>()->item(2)->text(); };
        desk.press("Ctrl+I");
        QCOMPARE(secondRow, "Row 1: column 0, wall; column 1, start; columns 2 to 3, floor; columns 4 to 5, wall.");
    }

    void theTabKeyGoesRoundTheWindow()
    {
        Desk desk;
        for (const char* step : {"go.nextLevel", "mode.edit", "file.new", "mode.play"}) {
            desk.choose(step);
            QList<QWidget*> reached{QApplication::focusWidget()};
            for (desk.press("Tab"); !reached.contains(QApplication::focusWidget()); desk.press("Tab"))
                reached.append(QApplication::focusWidget());
            QVERIFY2(QApplication::focusWidget() == &desk.tab().view() && reached.size() > 5, step);
            QVERIFY2(std::ranges::all_of(reached, &QWidget::isVisible), step);
        }
    }
};

const bool playTestAdded = addSuite<PlayTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PlayTest.moc"
#endif
