#include "core/check/Playtest.h"
#include "core/language/Trail.h"
#include "core/solver/Winnability.h"
#include "tests/support/Support.h"

namespace mw::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    static Playtest playtestOf(const Level& level, const Task& task = {})
    {
        return playtest(level, 0, solve(level), task);
    }

    static Level classic(const QString& rows, std::optional<int> ammo = {})
    {
        Level level = levelOf(rows);
        level.commands = classicCommands;
        level.ammo = ammo;
        return level;
    }

    /// Lists every state of play, and goes backwards from the wins. Nothing where nobody can get stuck.
    static std::optional<int> fewestCommandsToGetStuck(const Level& level)
    {
        const World world(level);
        StateSpace space(world, Layouts::Span::ManyRuns);
        QList<QList<int>> steps;
        QList<int> returns;
        for (int state = 0; state < space.count(); ++state) {
            steps.emplaceBack();
            returns.append(space.bot(state).fate == Fate::Won ? state : space.afterReturn(state));
            for (const Command command :
                 space.bot(state).fate == Fate::Playing ? membersOf(level.commands, commandNames) : QList<Command>())
                steps.back().append(space.after(state, command));
        }
        QList<bool> winnable(space.count());
        QList<int> commands(space.count(), unreachable);
        commands[0] = 0;
        for (std::pair<QList<bool>, QList<int>> before; before != std::pair(winnable, commands);) {
            before = {winnable, commands};
            for (int state = 0; state < space.count(); ++state) {
                winnable[state] = space.bot(state).fate == Fate::Won || winnable[returns[state]];
                commands[returns[state]] = std::min(commands[returns[state]], commands[state]);
                for (const int next : steps[state]) {
                    winnable[state] = winnable[state] || winnable[next];
                    commands[next] = std::min(commands[next], commands[state] + 1);
                }
            }
        }
        std::optional<int> fewest;
        for (int state = 0; state < space.count(); ++state) {
            if (!winnable[state])
                fewest = std::min(fewest.value_or(unreachable), commands[state]);
        }
        return fewest;
    }

private slots:
    void needlessThingsAreThoseThatLeaveParAlone()
    {
        QCOMPARE(playtestOf(classic("Sr.G")).needless, (QList<QPoint>{{1, 0}}));
        QCOMPARE(playtestOf(classic("rSRG")).needless, QList<QPoint>());
        QCOMPARE(playtestOf(classic("S!+G !...")).needless, (QList<QPoint>{{0, 1}}));
        QCOMPARE(playtestOf(classic("S1#1G 2###2")).needless, (QList<QPoint>{{1, 0}, {3, 0}, {0, 1}, {4, 1}}));
        // A crate that is only in the way changes par, and one on a plate leaves the plate behind.
        QCOMPARE(playtestOf(classic("S$G ...")).needless, QList<QPoint>());
        QCOMPARE(playtestOf(classic("S=G &#$")).needless, (QList<QPoint>{{2, 1}}));
        QCOMPARE(playtestOf(classic("Sr.G")).remarks.front().message,
                 "The red key at 1,0 is needless: par is the same without it.");
    }

    void nothingIsNeedlessUnlessParIsProved()
    {
        Solution unproved = solve(classic("Sr.G"));
        unproved.status = SearchStatus::BestKnown;
        QCOMPARE(playtest(classic("Sr.G"), 0, unproved).needless, QList<QPoint>());
    }

    void aReturnToTheCheckpointCanSaveAPlayer()
    {
        QVERIFY(!playtestOf(classic("G.S>.")).wayToGetStuck);
        // After the first push, only the return brings the bot to the crate's other side.
        World cornered(classic("...S## v##.## .$..## ###.=G ###_##"));
        cornered.place({0, 2}, Direction::Right);
        QCOMPARE(solve(cornered, classicCommands).status, SearchStatus::Unsolvable);
        QVERIFY(judgeWinnability(cornered, classicCommands, {}) == Winnability::Verdict::Winnable);
        QCOMPARE(playtestOf(classic("G.S>C")).wayToGetStuck->runs,
                 (QList<QList<Command>>{{Command::MoveRight, Command::MoveRight}}));
        QCOMPARE(playtestOf(classic("G%S.", 1)).wayToGetStuck->runs, QList<QList<Command>>{{Command::Shoot}});
    }

    void theWayToGetStuckIsTheShortest()
    {
        Random random(34);
        int found = 0;
        for (int compared = 0; compared < 1000;) {
            Level level = compared % 4 == 0 ? randomLevel(random, 4) : randomPuzzle(random, 4);
            for (const QPoint cell : level.grid().positions(Tile::Floor)) {
                if (random.chance(40))
                    level.grid().setTile(cell, random.pick(std::array{Tile::Checkpoint, Tile::Breakable, Tile::Wall}));
            }
            if (solve(level).par().value_or(0) < 5)
                continue;
            const auto way = playtestOf(level).wayToGetStuck;
            QVERIFY2((way ? std::optional(way->commands()) : std::nullopt) == fewestCommandsToGetStuck(level),
                     writeLevel(level));
            ++compared;
            if (!way)
                continue;
            World world(level);
            for (const QList<Command>& run : way->runs) {
                world = traceCommands(world, run).end;
                world.returnToCheckpoint();
            }
            QVERIFY2(judgeWinnability(world, level.commands, {}) == Winnability::Verdict::Lost, writeLevel(level));
            ++found;
        }
        QVERIFY2(found > 50, qPrintable(QString::number(found)));
    }

    void oneChangeThatHelpsIsFound_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("advice");
        const auto add = [](const char* rows, const char* advice) { QTest::newRow(rows) << rows << advice; };
        add("SO.G", "Allowing jump would solve this.");
        add("S%%G", "One more shot would solve this.");
        add("S%%%G", "2 more shots would solve this.");
        add("S.#G", "Removing the wall at 2,0 would solve this.");
        add("S.RG ..#.", "Removing the red door at 2,0 would solve this.");
        add("S<.G", "Removing the one-way left at 1,0 would solve this.");
        add("S##G", "");
    }

    void oneChangeThatHelpsIsFound()
    {
        QFETCH(QString, rows);
        const auto remedy = playtestOf(classic(rows, 1)).remedy;
        QTEST(remedy ? remedy->advice : QString(), "advice");
        QVERIFY(!remedy || solve(remedy->mended).hasRoute());
    }

    void itSaysWhenTimeRanOut()
    {
        for (const char* rows : {"Sr.G", "SO.G"}) {
            const Playtest hurried = playtestOf(classic(rows), {[] { return true; }});
            QCOMPARE(hurried.remarks.size(), 1);
            QVERIFY(hurried.remarks.front().message.startsWith("Time ran out"));
        }
    }

    void remarksLeaveTheExitCodeAlone()
    {
        scratch("needless.mwlevel", writeLevel(classic("Gr.S>C")));
        const CliResult result = runCliLine("check needless.mwlevel --json");
        QCOMPARE(result.json()["needless"].toArray().first().toArray(), QJsonArray({1, 0}));
        QCOMPARE(result.json()["stuckAfter"].toArray(), QJsonArray{"moveRight; moveRight"});
        scratch("needless.mwlevel", writeLevel(classic("Gr.S$. ......")));
        QCOMPARE(runCliLine("check needless.mwlevel").code, 0);
    }
};

const bool playtestTestAdded = addSuite<PlaytestTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PlaytestTest.moc"
#endif
