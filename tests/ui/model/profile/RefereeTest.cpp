#include "core/teaching/StoredQueues.h"
#include "tests/support/Desk.h"

namespace mw::test {

class RefereeTest : public QObject {
    Q_OBJECT

    static StoredQueue storeVeryLongProgram(Desk& desk, const Level& level)
    {
        StoredQueue stored{.lines = Program(50'000, Line::of(Command::TurnLeft))};
        storeQueue(desk.profile().progress(), contentId(level), stored);
        return stored;
    }

private slots:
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
        QTRY_VERIFY(desk.verdict().contains("You won"));
        QCOMPARE(runProgram(level, botProgram(desk.bestWin(level).program)).outcome, Outcome::Won);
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

    void aVeryLongStoredProgramComesAfterItsLevel()
    {
        Desk desk;
        const Level level = levelOf("S.G");
        const StoredQueue stored = storeVeryLongProgram(desk, level);
        Tab& tab = desk.workspace().add(level, Mode::Play);
        QVERIFY(tab.player().game().queue().isEmpty());
        QTRY_COMPARE(tab.player().game().queue().size(), stored.lines.size());
        QVERIFY(!tab.referee().hasOtherQueue());
        tab.program().issue(Command::Forward);
        QVERIFY(desk.workspace().closeTab(tab));
        const QList<StoredQueue> kept = storedQueues(desk.profile().progress(), contentId(level));
        QCOMPARE(kept.size(), 1);
        QCOMPARE(kept.front().lines.size(), stored.lines.size() + 1);
    }

    void aVeryLongProgramIsStoredOnceAfterAVisitToEdit()
    {
        Desk desk;
        const Level level = levelOf("S...G");
        const StoredQueue stored = storeVeryLongProgram(desk, level);
        Tab& tab = desk.workspace().add(level, Mode::Play);
        QTRY_COMPARE(tab.player().game().queue().size(), stored.lines.size());
        desk.choose("mode.edit");
        desk.choose("turn.right");
        desk.choose("edit.undo");
        desk.choose("mode.play");
        tab.program().issue(Command::Forward);
        QVERIFY(desk.workspace().closeTab(tab));
        const QList<StoredQueue> kept = storedQueues(desk.profile().progress(), contentId(level));
        QCOMPARE(kept.size(), 1);
        QCOMPARE(kept.front().lines.size(), stored.lines.size() + 1);
    }

    void whatIsTypedBeforeItComesLosesNeitherProgram()
    {
        for (const bool waits : {false, true}) {
            Desk desk;
            const Level level = levelOf(waits ? "S.G" : "S..G");
            const StoredQueue stored = storeVeryLongProgram(desk, level);
            Tab& tab = desk.workspace().add(level, Mode::Play);
            tab.program().issue(Command::Forward);
            if (waits) {
                QTRY_VERIFY(tab.referee().hasOtherQueue());
                QVERIFY(tab.banner().offersChoices());
            }
            QCOMPARE(tab.player().game().queue(), programOf({Command::Forward}));
            QVERIFY(desk.workspace().closeTab(tab));
            QSet<qsizetype> lengths;
            for (const StoredQueue& kept : storedQueues(desk.profile().progress(), contentId(level)))
                lengths.insert(kept.lines.size());
            QCOMPARE(lengths, QSet<qsizetype>({1, stored.lines.size()}));
        }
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
            QTRY_VERIFY2(desk.verdict().contains("3 stars. You won in 2 commands"), qPrintable(desk.verdict()));
            QCOMPARE(desk.bestWin(level).program, "moveRight\nmoveRight\n");
        }
    }
};

const bool refereeTestAdded = addSuite<RefereeTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RefereeTest.moc"
#endif
