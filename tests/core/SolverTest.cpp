#include "core/smallest/Smallest.h"
#include "core/solver/Check.h"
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

    /// Every list of statements of exactly that many blocks, with counts up to 9.
    static QList<Program> enumerate(const Level& level, int blocks)
    {
        if (blocks == 0)
            return {Program()};
        QList<Program> all;
        const Program end{{.kind = LineKind::End}};
        for (int first = 1; first <= blocks; ++first) {
            QList<Program> heads;
            for (const Command command : first == 1 ? membersOf(level.commands, commandNames) : QList<Command>())
                heads.append(Program{Line::of(command)});
            for (const Program& body : first > 1 ? enumerate(level, first - 1) : QList<Program>()) {
                QList<Line> openers;
                if (level.controls.has(Control::Forever))
                    openers.append({.kind = LineKind::Forever});
                for (int count = 2; count <= 9 && level.controls.has(Control::Repeat); ++count)
                    openers.append({.kind = LineKind::Repeat, .count = count});
                for (int test = 0; test < 36; ++test) {
                    if (level.controls.has(test < 18 ? Control::While : Control::If))
                        openers.append({.kind = test < 18 ? LineKind::While : LineKind::If,
                                        .condition = static_cast<Condition>(test % 9),
                                        .negated = test % 18 >= 9});
                }
                for (const Line& opener : std::as_const(openers)) {
                    heads.append(Program{opener} + body + end);
                    if (opener.kind == LineKind::If && body.size() == 2 && !body.front().opens())
                        heads.append(Program{opener, body[0], {.kind = LineKind::Else}, body[1]} + end);
                }
            }
            for (const Program& rest : enumerate(level, blocks - first)) {
                for (const Program& head : std::as_const(heads))
                    all.append(head + rest);
            }
        }
        return all;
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

    void smallestProgramAgreesWithEnumeration()
    {
        Random random(5);
        for (int compared = 0; compared < 60;) {
            Level level = randomLevel(random, 5);
            level.maxBlocks = 1;
            level.commands = std::array{CommandSet{Command::Forward, Command::TurnLeft},
                                        CommandSet{Command::MoveRight, Command::MoveDown, Command::Shoot},
                                        CommandSet{Command::Forward, Command::TurnRight, Command::Jump}}[compared % 3];
            level.controls = {random.pick(std::array{Control::Repeat, Control::Forever, Control::While}),
                              random.pick(std::array{Control::Repeat, Control::Forever, Control::If})};
            if (solve(level).par().value_or(0) < 4)
                continue;
            if (const Level other = randomLevel(random, 4); random.chance(40))
                level.mazes.append(other.mazes.front());
            int fewest = 5;
            for (int blocks = 1; blocks < fewest; ++blocks) {
                if (std::ranges::any_of(enumerate(level, blocks), [&](const Program& program) {
                        return runProgram(level, program).outcome == Outcome::Won;
                    }))
                    fewest = blocks;
            }
            std::atomic<int> size = 0;
            const SmallestProgram found =
                findSmallestProgram(level, {[&] { return size > 4; }, [&](int blocks) { size = blocks; }});
            const int blocks = found.status == SearchStatus::Optimal ? std::min(found.lowerBound, 5) : 5;
            QVERIFY2(blocks == fewest, writeLevel(level) + printProgram(found.program.value_or(Program())).toUtf8());
            ++compared;
        }
    }

    void smallestProgramUsesProcedures()
    {
        Level level = levelOf("S.........G");
        level.controls = {Control::Def};
        QCOMPARE(findSmallestProgram(level).lowerBound, 4);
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
