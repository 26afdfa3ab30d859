#include "core/edit/Reshape.h"
#include "core/generate/Generator.h"
#include "core/play/Stars.h"
#include "core/solver/BestRoute.h"
#include "core/solver/GeneralSearch.h"
#include "core/solver/KnownRoutes.h"
#include "core/solver/ShotPlanner.h"
#include "core/solver/StagedSearch.h"
#include "core/solver/Understanding.h"
#include "tests/support/PlainRules.h"
#include "tests/support/Support.h"

namespace mw::test {

class SolverTest : public QObject {
    Q_OBJECT

    /// Tells how many of the levels can be won.
    static int compareWithBruteForce(int count, const std::function<Level()>& makeLevel)
    {
        int solvable = 0;
        for (int round = 0; round < count * std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_THOROUGHNESS"), 1);
             ++round) {
            const Level level = makeLevel();
            const Solution solution = solve(level);
            const auto par = parByPlainRules(level);
            if (solution.par() != par || solution.status != (par ? SearchStatus::Optimal : SearchStatus::Unsolvable)) {
                QTest::qFail(writeLevel(level), __FILE__, __LINE__);
                break;
            }
            solvable += par ? 1 : 0;
        }
        return solvable;
    }

private slots:
    void parEqualsBruteForce()
    {
        Random random(3);
        QVERIFY(compareWithBruteForce(5000, [&] { return randomLevel(random, 5); }) > 1500);
    }

    void parEqualsBruteForceWithEveryTile()
    {
        Random random(31);
        QVERIFY(compareWithBruteForce(6000, [&] { return randomPuzzle(random, 6); }) > 1500);
    }

    /// Few random levels need their crates, so these have the goal behind a gate or a pit.
    void parEqualsBruteForceWhereCratesAreNeeded()
    {
        Random random(32);
        const auto makeLevel = [&] {
            Level level = levelOf(
                random.pick(QStringList{".....# .....# .....= .....# .....#", ".....# .....O .....# .....= .....#"}));
            Grid& grid = level.grid();
            grid = reframed(grid, {0, 0, 7, 5});
            grid.setTile({6, random.below(5)}, random.chance(80) ? Tile::Goal : Tile::Gem);
            const std::string_view tiles =
                random.pick(std::array<std::string_view, 5>{"S$_", "S$$_", "S$$__", "S$&_$", "S$$___$###"});
            const auto place = [&](char tile) {
                grid.setTile(random.pick(grid.positions(Tile::Floor)), static_cast<Tile>(tileCharacters().find(tile)));
            };
            std::ranges::for_each(tiles, place);
            for (int extras = random.below(4); extras > 0; --extras)
                std::ranges::for_each(
                    random.pick(std::array<std::string_view, 9>{"~~~", "<", "^", "!+", "!-", "rR", "*", "%", "O"}),
                    place);
            if (random.chance(30))
                std::ranges::for_each(std::string_view("11"), place);
            level.commands =
                random.pick(std::array{classicCommands, classicCommands, anyRules().commands,
                                       CommandSet{Command::Forward, Command::TurnLeft, Command::TurnRight}});
            return level;
        };
        QVERIFY(compareWithBruteForce(400, makeLevel) > 100);
    }

    void manyGemsStillGetARoute()
    {
        Level level(Grid({40, 40}));
        Random random(4);
        while (level.grid().count(Tile::Gem) < 200)
            level.grid().setTile({random.below(40), random.between(1, 39)}, Tile::Gem);
        level.grid().setTile({0, 0}, Tile::Start);
        std::atomic<int> polls = 0;
        const Solution solution = solve(level, {[&] { return ++polls > 3000; }});
        QCOMPARE(solution.status, SearchStatus::BestKnown);
        QCOMPARE(runProgram(level, programOf(solution.commands)).outcome, Outcome::Won);
    }

    void knownWinsStandInForAParThatIsNotProved()
    {
        Level level = levelOf("S%.* ...G");
        const Program wasteful =
            botProgram("moveUp 20; moveRight; shoot; moveDown; moveRight 2; moveUp; moveRight; moveDown");
        QCOMPARE(withPlayersWin(level, {}, wasteful).par(), 6);
        QCOMPARE(withPlayersWin(level, {}, botProgram("moveDown")).status, SearchStatus::Unknown);
        QCOMPARE(starsFor(level, 28, 9, std::nullopt), 1);

        level = importFile(fixture("faults/gems-and-ammo.mwlevel")).level();
        level.solution = readFile(fixture("faults/gems-and-ammo.bot"));
        const Solution hurried = solve(level, {[] { return true; }});
        QCOMPARE(hurried.status, SearchStatus::BestKnown);
        QVERIFY(hurried.par() <= 102);
    }

    void theFastSearchesAgreeWithTheGeneralOne()
    {
        Random random(24);
        for (int round = 0; round < 3000; ++round) {
            const Level level = round % 2 == 0 ? randomLevel(random, 6) : randomPuzzle(random, 5);
            const World world(level);
            const auto target = round % 3 == 0
                                    ? std::optional(level.grid().positionOf(random.below(level.grid().cellCount())))
                                    : std::nullopt;
            const Solution fast = solve(world, level.commands, {}, target);
            const Solution general = searchGenerally(world, level.commands, {}, target);
            QVERIFY2(fast.status == general.status && fast.par() == general.par(), writeLevel(level));
        }
    }

    void aFastSearchDeclinesWhatItDoesNotUnderstand()
    {
        const Understanding walking{{Tile::Floor, Tile::Start, Tile::Goal}, moveCommands};
        Level level = levelOf("S.G");
        QVERIFY(!walking.covers(level));
        level.commands = moveCommands;
        QVERIFY(walking.covers(level));
        level.grid().setTile({1, 0}, Tile::Pit);
        QVERIFY(!walking.covers(level));
    }

    void theGeneralSearchHasARouteBeforeItHasAProof()
    {
        const Level level = levelOf("S*.*.*.*.* *.*.*.*.*. .*.*.*.*.* *.*.*.*.*. .*.*.*.*.G");
        int polls = 0;
        const Solution hurried = searchGenerally(World(level), moveCommands, {[&] { return ++polls > 100; }});
        QCOMPARE(hurried.status, SearchStatus::BestKnown);
        QCOMPARE(runProgram(level, programOf(hurried.commands)).outcome, Outcome::Won);
    }

    void littleAmmoAmongManyWallsIsProved()
    {
        const Solution solution = solve(importFile(fixture("faults/gems-and-ammo.mwlevel")).level());
        QCOMPARE(solution.status, SearchStatus::Optimal);
        QVERIFY(solution.par() <= 99);
    }

    /// Small levels never get as far as the planner, so it is called directly.
    void theShotPlannerAgreesWithBruteForce()
    {
        Random random(33);
        for (int compared = 0; compared < 2500;) {
            Level level = compared < 1500 ? randomLevel(random, 6) : randomPuzzle(random, 5);
            forEachCell(level.grid().rect(), [&](QPoint cell) {
                if (level.grid().tile(cell) == Tile::Floor && random.chance(40))
                    level.grid().setTile(cell, Tile::Breakable);
            });
            level.ammo = random.between(1, 3);
            const World world(level);
            const Terrain terrain(world, level.commands);
            if (!ShotPlanner::suits(terrain))
                continue;
            const Task task;
            BestRoute best({});
            const auto search = [&](const World& choice, const BestRoute::Demand& demand) {
                return searchInStages(Terrain(choice, level.commands), demand, task);
            };
            const bool isProved = ShotPlanner(terrain, best, search, task).run(1'000'000);
            QVERIFY(isProved || !terrain.isUnderstood());
            QVERIFY2(!isProved || best.solution(true).par() == parByPlainRules(level), writeLevel(level));
            ++compared;
        }
    }

    void aBoundOnTheCommandsIsKept()
    {
        for (const char* rows : {"S..G", "S.*G", "S.>G"}) {
            QCOMPARE(solveWithin(World(levelOf(rows)), classicCommands, 2).status, SearchStatus::Unsolvable);
            QCOMPARE(solveWithin(World(levelOf(rows)), classicCommands, 3).par(), 3);
        }
    }

    void aLargeMazeWithMechanismsIsProved()
    {
        Level level = *generate({.rooms = {600, 600}, .braidPercent = 30});
        level.grid().setTile({300, 300}, Tile::Crate);
        level.grid().setTile({5, 5}, Tile::Portal1);
        level.grid().setTile({590, 590}, Tile::Portal1);
        const Solution solution = solve(level);
        QCOMPARE(solution.status, SearchStatus::Optimal);
        QVERIFY(solution.par() < 600);
    }
};

const bool solverTestAdded = addSuite<SolverTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SolverTest.moc"
#endif
