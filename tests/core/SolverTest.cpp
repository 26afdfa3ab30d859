#include "core/check/Check.h"
#include "core/check/Shading.h"
#include "core/generate/Generator.h"
#include "core/play/Stars.h"
#include "core/smallest/Smallest.h"
#include "core/solver/KnownRoutes.h"
#include "tests/support/Support.h"
#include "ui/drawing/sheets/Worksheet.h"

namespace mw::test {

class SolverTest : public QObject {
    Q_OBJECT

    static std::optional<int> bruteForcePar(const Level& level)
    {
        QSet<QByteArray> seen;
        QList<World> frontier{World(level)};
        for (int depth = 1; !frontier.isEmpty(); ++depth) {
            for (const World& from : std::exchange(frontier, {})) {
                for (const Command command : membersOf(level.commands, commandNames)) {
                    World world = from;
                    world.execute(command);
                    const BotState& bot = world.bot();
                    if (bot.fate == Fate::Won)
                        return depth;
                    QByteArray key(reinterpret_cast<const char*>(world.grid().cells()), world.grid().cellCount());
                    key.append(char(bot.position.x()))
                        .append(char(bot.position.y()))
                        .append(char(bot.facing))
                        .append(char(bot.ammo));
                    if (bot.fate == Fate::Playing && !seen.contains(key)) {
                        seen.insert(key);
                        frontier.append(world);
                    }
                }
            }
        }
        return std::nullopt;
    }

    static QStringList findingsOf(const Level& level)
    {
        QStringList kinds;
        for (const Finding& finding : checkLevel(level).findings)
            kinds.append(findingNames(finding.kind));
        return kinds;
    }

private slots:
    void parEqualsBruteForce()
    {
        Random random(3);
        int solvable = 0;
        for (int round = 0; round < 5000; ++round) {
            const Level level = randomLevel(random, 5);
            const Solution solution = solve(level);
            const auto par = bruteForcePar(level);
            QVERIFY2(solution.par() == par &&
                         solution.status == (par ? SearchStatus::Optimal : SearchStatus::Unsolvable),
                     writeLevel(level));
            solvable += par ? 1 : 0;
        }
        QVERIFY(solvable > 1500);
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

    void checkNamesEachProblem()
    {
        QVERIFY(findingsOf(levelOf("..G")).contains("no-start"));
        QVERIFY(findingsOf(levelOf("S..")).contains("no-goal"));
        QVERIFY(findingsOf(levelOf("S#G")).contains("out-of-reach"));
        QVERIFY(findingsOf(levelOf("SRG")).contains("door-without-key"));
        Level level = levelOf("S%%G");
        level.ammo = 1;
        QVERIFY(findingsOf(level).contains("too-little-ammo"));
        level = levelOf("C%S%G");
        level.ammo = 1;
        QVERIFY(findingsOf(level).contains("trapped-checkpoint"));
        level = levelOf("S.G#.");
        QCOMPARE(findingsOf(level), QStringList{"sealed-floor"});
        QVERIFY(!checkLevel(level).hasProblems());
        level.solution = "forward";
        QVERIFY(findingsOf(level).contains("solution-fails"));
    }

    void aLimitThatNoProgramMeetsIsAProblem()
    {
        Level level = levelOf("S.. ##. G..");
        level.controls = {Control::Repeat};
        level.maxBlocks = 2;
        QCOMPARE(findingsOf(level), QStringList{"limit-too-low"});
        QVERIFY(checkLevel(level).hasProblems());
        QCOMPARE(Worksheet({level}, {}).exercises().front().answer,
                 QStringList{"No solution within the block limit was found."});
        level.maxBlocks = 4;
        QCOMPARE(findingsOf(level), QStringList());
    }

    void aLimitThatTheSearchCannotSettleIsARemark()
    {
        Level level = *generate({.rooms = {30, 30}});
        level.controls = {Control::Repeat, Control::Def};
        level.maxBlocks = 30;
        QCOMPARE(findingsOf(level), QStringList{"undecided"});
        QVERIFY(!checkLevel(level).hasProblems());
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

    void distancesGoByAmmoAndKeys()
    {
        Level level = levelOf("S%.%.G");
        level.ammo = 1;
        QCOMPARE(shadeByDistance(level, {}), Shading({1, 128, 255, 0, 0, 0}));
        // The way back from the key is through a wall that has been shot already.
        level = levelOf("r%SR.");
        level.ammo = 1;
        QCOMPARE(shadeByDistance(level, {}), Shading({85, 43, 1, 212, 255}));
    }

    void everyCampaignLevelIsWonWithinItsLimit()
    {
        QVERIFY(campaign().levels.size() >= 40);
        for (const Level& level : campaign().levels) {
            QVERIFY2(!level.hint.isEmpty() && !checkLevel(level).hasProblems(), qPrintable(level.name));
            const Program program =
                level.maxBlocks ? parseProgram(level.solution, level) : programOf(solve(level).commands);
            QCOMPARE(runProgram(level, program).outcome, Outcome::Won);
            QVERIFY(countBlocks(program) <= level.maxBlocks.value_or(1000));
        }
    }
};

const bool solverTestAdded = addSuite<SolverTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SolverTest.moc"
#endif
