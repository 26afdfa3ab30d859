#include "core/play/Stars.h"
#include "core/solver/GeneralSearch.h"
#include "core/solver/KnownRoutes.h"
#include "core/solver/Understanding.h"
#include "tests/support/Support.h"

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
            const Level level = randomLevel(random, 6);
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
};

const bool solverTestAdded = addSuite<SolverTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SolverTest.moc"
#endif
