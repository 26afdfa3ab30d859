#include "core/edit/Patch.h"
#include "core/edit/Reshape.h"
#include "core/edit/Sketch.h"
#include "core/language/Parser.h"
#include "core/solver/Solver.h"
#include "tests/support/Support.h"

namespace mw::test {

class ChalkTest : public QObject {
    Q_OBJECT

    static Level chalked(const QString& rows, const QList<QPoint>& marks)
    {
        Level level = levelOf(rows);
        for (const QPoint mark : marks)
            level.grid().setMarked(mark, true);
        return level;
    }

    static Level read(const QByteArray& keys)
    {
        return readOwnFile(R"({"format": "mazewright-level", "tiles": ["S.G"], )" + keys + '}').level();
    }

private slots:
    void marksAreDrawnOnceAndRubbedOut()
    {
        World world(levelOf("S.G"));
        const World start = world;
        QCOMPARE(world.execute(Command::Unmark).edits.size(), 0);
        QCOMPARE(world.execute(Command::Mark).edits.size(), 1);
        QCOMPARE(world.execute(Command::Mark).edits.size(), 0);
        QVERIFY(world.test(Condition::OnMark));
        QVERIFY(world.cellsHash() != start.cellsHash());
        world.execute(Command::Unmark);
        QCOMPARE(world, start);
        QVERIFY(world.cellsHash() == start.cellsHash());
        QVERIFY(netEdits(world.edits()).isEmpty());
    }

    void aMarkIsSeenOnAnyTileButNotThroughAThinWall()
    {
        Level level = chalked(".#. .S. ..G", {{1, 0}, {2, 1}, {1, 2}});
        level.grid().setThinWall({1, 1}, Direction::Down, true);
        const World world(level);
        QVERIFY(world.test(Condition::MarkLeft));
        QVERIFY(world.test(Condition::MarkAhead));
        QVERIFY(world.test(Condition::PathAhead));
        QVERIFY(!world.test(Condition::MarkRight));
        QVERIFY(!world.test(Condition::OnMark));
    }

    void theBotIsAtAGoalThatDoesNotWinYet()
    {
        World world(levelOf("SG*"));
        QVERIFY(!world.test(Condition::AtGoal));
        world.execute(Command::Forward);
        QVERIFY(world.test(Condition::AtGoal));
    }

    void marksAndConditionsAreSavedAsVersionTwo()
    {
        const Level plain = levelOf("S.G");
        Level sensing = plain;
        sensing.conditions = {Condition::AtGoal};
        Level marking = plain;
        marking.commands.set(Command::Mark);
        QCOMPARE(fileVersionOf(plain), 1);
        for (const Level& level : {chalked("S.G", {{1, 0}}), sensing, marking}) {
            QCOMPARE(fileVersionOf(level), 2);
            QCOMPARE(readOwnFile(writeLevel(level)).level(), level);
            QVERIFY(contentId(level) != contentId(plain));
        }
        QVERIFY(refusalOf([] { read(R"("version": 2, "marks": [[3, 0]])"); }).contains("3,0"));
        QVERIFY(refusalOf([] { read(R"("version": 2, "marks": 10)"); }).contains("marks"));
    }

    void aTeachersOwnKeysOfThoseNamesSurvive()
    {
        Level level = read(R"("version": 1, "marks": 10, "conditions": ["no talking"])");
        QCOMPARE(level.conditions, classicConditions);
        QCOMPARE(readOwnFile(writeLevel(level)).level().unknownKeys["marks"].toInt(), 10);
        level.grid().setMarked({1, 0}, true);
        const Level back = readOwnFile(writeLevel(level)).level();
        QCOMPARE(back.grid(), level.grid());
        QCOMPARE(back.unknownKeys["marks (version 1)"].toInt(), 10);
    }

    void marksGoWhereTheirCellsGo()
    {
        const Grid grid = chalked("S.. ..G", {{2, 1}}).grid();
        for (const Grid& changed : {transformed(grid, Turn::Clockwise), transformed(grid, Turn::Anticlockwise),
                                    transformed(grid, Turn::FlipLeftRight), transformed(grid, Turn::FlipTopBottom),
                                    reframed(grid, {1, -1, 4, 4}), linesToBlocks(grid),
                                    blocksToLines(linesToBlocks(grid)), contentOf(clipOf(grid, {1, 1, 2, 1}))})
            QCOMPARE(changed.marks(), changed.positions(Tile::Goal));
    }

    void aPatchTakesBackPastedAndErasedMarks()
    {
        const Grid grid = chalked("S.. ..G", {{2, 1}}).grid();
        Sketch sketch(grid);
        sketch.stamp(clipOf(grid, {2, 1, 1, 1}), {1, 0});
        sketch.erase({2, 1, 1, 1});
        Grid changed = sketch.grid();
        QCOMPARE(changed.marks(), QList{QPoint(1, 0)});
        Patch(grid, changed, sketch.touched(), {}).applyTo(changed);
        QCOMPARE(changed, grid);
        sketch.clear();
        QCOMPARE(sketch.grid(), grid);
    }

    void chalkLeavesParAsItIs()
    {
        Level level = chalked("S.% ..G", {{1, 0}});
        level.commands = anyRules().commands;
        const Solution solution = solve(level);
        QCOMPARE(solution.status, SearchStatus::Optimal);
        QCOMPARE(solution.par(), 3);
    }
};

const bool chalkTestAdded = addSuite<ChalkTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ChalkTest.moc"
#endif
