#include "tests/support/Support.h"

namespace mw::test {

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsCanBeTakenBack()
    {
        const Level level = levelOf("S.% .*G");
        const World start(level);
        World world = start;
        // As a rule that pushes a block would have it, twice over one cell.
        world.change(
            {{{1, 0}, Tile::Floor, Tile::Wall}, {{1, 0}, Tile::Wall, Tile::Pit}, {{2, 0}, Tile::Breakable, Tile::Gem}},
            world.bot());
        QCOMPARE(world.grid(), levelOf("SO* .*G").grid());
        QVERIFY(world.cellsHash() != start.cellsHash());
        world.change(reversed(world.takeEdits()), start.bot());
        QCOMPARE(world, start);
        QCOMPARE(world.cellsHash(), start.cellsHash());
        QCOMPARE(level.grid(), start.grid());
    }

    void theHashGoesByTheCellsAndNotByTheWayThere()
    {
        const auto hashAfter = [](const QList<Command>& commands) {
            World world(levelOf("*S* .G."));
            for (const Command command : commands)
                world.execute(command);
            return world.cellsHash();
        };
        using enum Command;
        QCOMPARE(hashAfter({MoveLeft, MoveRight, MoveRight}), hashAfter({MoveRight, MoveLeft, MoveLeft}));
        QVERIFY(hashAfter({MoveLeft}) != hashAfter({MoveRight}));
    }

    void playIsTakenBackByItsEdits()
    {
        Random random(23);
        for (int round = 0; round < 1000; ++round) {
            const World start(randomPuzzle(random, 5));
            World world = start;
            for (int count = 0; count < 30 && world.bot().fate == Fate::Playing; ++count)
                world.execute(random.pick(commandNames.values()));
            world.change(reversed(world.takeEdits()), start.bot());
            QCOMPARE(world, start);
        }
    }

    /// Players' progress is filed under these.
    void idsOfLevelsWithThirdWallsAndMarksStayAsTheyAre()
    {
        QCOMPARE(contentId(importFile(fixture("shapes/hex.mwlevel")).level()), "8bb112d084a3ab8ed9d4145e6e9e3d37");
        QCOMPARE(contentId(importFile(fixture("version-2/tiles.mwlevel")).level()), "df2b0c6fd810a354fcba2566000d0c8f");
    }

    void aChangeIsDescribedForWhatItIs()
    {
        StepEvent shot = World(levelOf("S%")).foresee(Command::Shoot);
        QCOMPARE(describe(shot), "shoot: broke the wall at 1,0");
        shot.result.edits.front().after = Tile::Pit;
        QCOMPARE(describe(shot), "shoot: the breakable wall at 1,0 turned to pit");
        StepEvent move = World(levelOf("S*G")).foresee(Command::Forward);
        QCOMPARE(describe(move), "forward: took the gem at 1,0");
        move.result.edits.front().after = Tile::Wall;
        QCOMPARE(describe(move), "forward: the gem at 1,0 turned to wall");
    }

    void mechanismsAreDescribed()
    {
        const auto told = [](const char* rows) { return describe(World(levelOf(rows)).foresee(Command::Forward)); };
        QCOMPARE(told("S~~."), "forward: slid to 3,0");
        QCOMPARE(told("S1#1"), "forward: went through the portal at 1,0 to 3,0");
        QCOMPARE(told("S$."), "forward: pushed the crate to 2,0");
        QCOMPARE(told("S$O"), "forward: pushed the crate into the pit at 2,0");
        QCOMPARE(told("S$_"), "forward: pushed the crate onto the plate at 2,0, and the gates opened");
        QCOMPARE(told("S&."), "forward: pushed the crate to 2,0, and the gates closed");
        QCOMPARE(told("S!"), "forward: pulled the lever at 1,0, and the barriers flipped");
    }

    void aPortalWithoutExactlyOneTwinMakesADraft()
    {
        QCOMPARE(draftReason(levelOf("S11G")), QString());
        QCOMPARE(draftReason(levelOf("S2G")), "the level does not have portal 2 exactly twice");
        QCOMPARE(draftReason(levelOf("S444G")), "the level does not have portal 4 exactly twice");
    }
};

const bool worldTestAdded = addSuite<WorldTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "WorldTest.moc"
#endif
