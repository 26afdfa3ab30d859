#include "core/teaching/Grading.h"
#include "tests/support/Desk.h"
#include "ui/drawing/sheets/Worksheet.h"
#include "ui/model/document/BuiltIn.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QTableView>

namespace mw::test {

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void macrosQueuesAndStarsAreKept()
    {
        const Level level = levelOf("S...G");
        {
            Desk desk(level, Mode::Play);
            desk.answer({"dash"});
            desk.press(key::recordMacro, key::moveRight, key::moveRight, key::recordMacro, key::moveRight,
                       key::moveRight, key::run);
            QTRY_VERIFY(desk.banner().contains("★★★"));
            desk.commands().bind("macro.use.dash", {QKeySequence("K")});
            desk.press(key::restart, key::moveDown);
            QVERIFY(desk.close());
        }
        Desk desk({}, Mode::Play, true);
        desk.press("K");
        QCOMPARE(desk.queue(), "def dash { moveRight moveRight } moveDown dash");
        desk.press(key::undoInPlay);
        QCOMPARE(desk.queue(), "moveDown");
        QCOMPARE(desk.bestWin(level).stars, 3);
        desk.profile().setPlayer("Other");
        QVERIFY(!desk.profile().progress().best(contentId(level)));
        QCOMPARE(desk.queue(), "");
    }

    void aPackIsSolvedExportedAndMarked()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.choose("class.newPack");
        desk.choose("pack.duplicate");
        desk.choose("pack.moveUp");
        QCOMPARE(desk.document().pack().levels.front().name, "level-2");
        desk.press(key::undo, key::gemTile, key::right, key::paint, key::playMode, key::previousLevel, key::moveRight,
                   key::moveRight, key::run);
        QTRY_VERIFY(desk.banner().contains("★★★"));
        makeFolder(scratch("handed"));
        desk.answer({"Ann", scratch("handed")});
        desk.choose("class.export");
        QTRY_VERIFY(desk.banner().contains("1 program written"));
        desk.answer({scratch("handed")});
        desk.choose("class.mark");
        auto* table = desk.named<QTableView>("Marks");
        QCOMPARE(table->model()->index(0, 0).data().toString(), "★★★");
        QCOMPARE(table->model()->index(0, 1).data().toString(), "missing");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QTRY_VERIFY(desk.player().isWatching() && desk.player().game().isWon());

        const QPointer<Tab> first = &desk.tab();
        QTest::keyClick(table, Qt::Key_Return);
        QTRY_VERIFY(!first);
        QCOMPARE(desk.document().name(), "Ann: level");
        QCOMPARE(desk.named<QListView>("Levels")->model()->rowCount(), 2);
        desk.press(key::right);
        QCOMPARE(table->currentIndex().column(), 1);

        // From the replay's tab, it is still the pack that is marked.
        scratch("handed/loose.bot", "forward");
        desk.answer({scratch("handed")});
        desk.choose("class.mark");
        QCOMPARE(desk.named<QTableView>("Marks")->model()->columnCount(), 2);
        desk.inspect = [](const QDialog& dialog) {
            QVERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("loose.bot"));
        };
        QTest::qWait(10);
        desk.clickButton("1 note on the files…");
    }

    void longWorkLeavesQtsOwnPoolFreeForPainting()
    {
        std::atomic<int> taken = 0;
        const Task task{.progress = [&](int) { taken += QThreadPool::globalInstance()->activeThreadCount(); }};
        scratch("pool/student/first-steps.bot", "moveRight");
        gradeFolder(
            campaign().levels, scratch("pool"), [](const Level&) { return Solution(); }, task);
        const Worksheet sheet(campaign().levels.first(8), {}, task);
        QCOMPARE(taken.load(), 0);
    }

    void aWinIsStoredThoughTheWindowClosesAtOnce()
    {
        const Level level = levelOf("SG");
        Desk(level, Mode::Play).press(key::directPlay, key::moveRight);
        Desk desk({}, Mode::Play, true);
        QCOMPARE(desk.bestWin(level).program, "moveRight\n");
        desk.workspace().add(level, Mode::Play);
        desk.choose("bot.best");
        QTRY_VERIFY(desk.player().isWatching());
    }

    void aWinInSeveralRunsIsKeptAsOneProgram()
    {
        const Level level = levelOf("G.S.*");
        Desk desk(level, Mode::Play);
        desk.press(key::moveRight, key::moveRight, key::run, key::moveLeft, key::moveLeft, key::run);
        QTRY_VERIFY(desk.banner().contains("Won"));
        QCOMPARE(runProgram(level, botProgram(desk.bestWin(level).program)).outcome, Outcome::Won);
    }

    void aQueueOutlivesAnEditAndStaysAssisted()
    {
        {
            Desk desk(levelOf("S.G ..."), Mode::Play);
            desk.drag({{2, 0}});
            QTRY_COMPARE(desk.queue(), "moveRight moveRight");
            desk.press(key::editMode, key::down, key::paint, key::save);
            QVERIFY(desk.close());
        }
        Desk desk({}, Mode::Play, true);
        desk.press(key::playMode, key::run);
        QTRY_VERIFY(desk.banner().contains("Assisted"));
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

    void aWinGetsItsStarsThoughParComesLater()
    {
        // The solver's answer cannot arrive before the event loop turns.
        Desk desk;
        const Level level = levelOf("S.G");
        desk.settings().set(Option::Direct, true);
        Tab& tab = desk.workspace().add(level, Mode::Play);
        tab.program().issue(Command::MoveRight);
        tab.program().issue(Command::MoveRight);
        delete &tab;
        const auto stored = [&] { return desk.profile().progress().best(contentId(level)); };
        for (const QDeadlineTimer deadline(10'000); !stored() && !deadline.hasExpired();)
            QThread::msleep(1);
        QCOMPARE(stored().value_or(Achievement()).stars, 1);
        QTRY_COMPARE(desk.bestWin(level).stars, 3);
    }

    void aRunThatGainedNothingCostsNoStars()
    {
        const Level level = levelOf("S.G O..");
        for (const bool direct : {false, true}) {
            Desk desk(level, Mode::Play);
            desk.settings().set(Option::Direct, direct);
            const auto runIfQueued = [&] {
                if (!direct)
                    desk.press(key::run);
            };
            desk.press(key::moveUp, key::moveUp, key::moveUp, key::moveDown);
            runIfQueued();
            QVERIFY(desk.settled());
            desk.press(key::moveRight, key::moveRight);
            runIfQueued();
            QTRY_VERIFY2(desk.banner().startsWith("★★★ Won in 2 commands"), qPrintable(desk.banner()));
            QCOMPARE(desk.bestWin(level).program, "moveRight\nmoveRight\n");
        }
    }
};

const bool progressTestAdded = addSuite<ProgressTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ProgressTest.moc"
#endif
