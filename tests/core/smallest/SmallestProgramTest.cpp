#include "core/language/Allowance.h"
#include "core/language/Trail.h"
#include "core/smallest/CommandSurvey.h"
#include "core/smallest/Coverage.h"
#include "core/smallest/Smallest.h"
#include "core/solver/Solver.h"
#include "tests/support/Support.h"

namespace mw::test {

class SmallestProgramTest : public QObject {
    Q_OBJECT

    using Visit = std::function<void()>;

    /// Writes out every program of a size, with no cleverness. Counts go up to 6, and there is at most one `def`.
    struct Enumerator {
        const Level& level;
        Program lines;
        bool hasProcedure = false;

        void with(const Line& line, const Visit& next)
        {
            lines.append(line);
            next();
            lines.removeLast();
        }

        QList<Line> openers() const
        {
            QList<Line> all{{.kind = LineKind::Forever}};
            for (int count = 2; count <= 6; ++count)
                all.append({.kind = LineKind::Repeat, .count = count});
            for (const Condition condition : membersOf(level.conditions, conditionNames)) {
                const Expression sensor = Expression::ofSensor(condition);
                for (const Expression& test : {sensor, Expression::of(Expression::Kind::Not, {sensor})}) {
                    for (const LineKind kind : {LineKind::While, LineKind::If})
                        all.append(Line::testing(kind, test));
                }
            }
            all.removeIf([&](const Line& line) { return !level.controls.has(*line.control()); });
            return all;
        }

        void statement(int blocks, const Visit& next)
        {
            const Visit close = [&] { with({.kind = LineKind::End}, next); };
            if (blocks == 1) {
                for (const Command command : membersOf(level.commands, commandNames))
                    with(Line::of(command), next);
                if (hasProcedure)
                    with(Line::named(LineKind::Call, "f"), next);
                return;
            }
            for (const Line& opener : openers()) {
                with(opener, [&] { statements(blocks - 1, close); });
                for (int first = 1; opener.kind == LineKind::If && first < blocks - 1; ++first) {
                    const Visit otherwise = [&] {
                        with({.kind = LineKind::Else}, [&] { statements(blocks - 1 - first, close); });
                    };
                    with(opener, [&] { statements(first, otherwise); });
                }
            }
        }

        void statements(int blocks, const Visit& next)
        {
            if (blocks == 0)
                next();
            for (int first = 1; first <= blocks; ++first)
                statement(first, [&] { statements(blocks - first, next); });
        }

        void programs(int blocks, const Visit& visit)
        {
            hasProcedure = false;
            statements(blocks, visit);
            hasProcedure = level.controls.has(Control::Def);
            for (int body = 1; hasProcedure && body < blocks - 1; ++body) {
                const Visit rest = [&] {
                    with({.kind = LineKind::End}, [&] { statements(blocks - 1 - body, visit); });
                };
                with(Line::named(LineKind::Def, "f"), [&] { statements(body, rest); });
            }
        }
    };

    static int rounds(int usual)
    {
        return usual * std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_THOROUGHNESS"), 1);
    }

    static ControlSet controlsNumbered(int bits)
    {
        ControlSet controls;
        for (const Control control : membersOf(classicControls, controlNames))
            controls.set(control, (bits >> static_cast<int>(control) & 1) != 0);
        return controls;
    }

    /// The fewest blocks that the search proves, or one more than `most`.
    static int searchedUpTo(const Level& level, int most)
    {
        std::atomic<int> size = 0;
        const SmallestProgram found =
            findSmallestProgram(level, {[&] { return size > most; }, [&](int blocks) { size = blocks; }});
        return found.status == SearchStatus::Optimal ? std::min(found.lowerBound, most + 1) : most + 1;
    }

    static Level programLevel(Random& random, int controlBits, int side)
    {
        using enum Command;
        Level level = random.chance(40) ? randomPuzzle(random, side) : randomLevel(random, side);
        level.maxBlocks = 1;
        level.controls = controlsNumbered(controlBits);
        level.commands =
            random.pick(std::array{CommandSet{Forward, TurnLeft}, CommandSet{MoveRight, MoveDown},
                                   CommandSet{MoveRight, MoveDown, Shoot}, CommandSet{Forward, TurnRight, Jump}});
        // Without these tiles, some conditions never change.
        for (const Tile tile : {Tile::Pit, Tile::Breakable}) {
            if (random.chance(50))
                level.grid().replace(tile, Tile::Floor);
        }
        return level;
    }

    static Program randomStatements(Random& random, const Enumerator& choices, int blocks, int procedures)
    {
        Program lines;
        const QList<Line> openers = choices.openers();
        while (blocks > 0) {
            const int size = openers.isEmpty() || random.chance(45) ? 1 : random.between(1, blocks);
            blocks -= size;
            if (size > 1)
                lines += Program{random.pick(openers)} + randomStatements(random, choices, size - 1, procedures) +
                         Program{{.kind = LineKind::End}};
            else if (procedures > 0 && random.chance(45))
                lines.append(Line::named(LineKind::Call, "f" + QString::number(random.below(procedures))));
            else
                lines.append(Line::of(random.pick(membersOf(choices.level.commands, commandNames))));
        }
        return lines;
    }

    /// Puts gems along the program's way through the maze, so that it wins. False where it hardly moves.
    static bool fitMazeTo(const Program& program, Level& level)
    {
        for (const Tile tile : {Tile::Goal, Tile::Gem})
            level.grid().replace(tile, Tile::Floor);
        const QList<QPoint> way = cellsOf(traceProgram(World(level), Machine(program), 300).way);
        for (const QPoint cell : way) {
            if (level.grid().tile(cell) == Tile::Floor)
                level.grid().setTile(cell, Tile::Gem);
        }
        // A gem can stand in a crate's way.
        return level.grid().count(Tile::Gem) >= 4 &&
               traceProgram(World(level), Machine(program), 300).outcome == Outcome::Won;
    }

    static void fillAtRandom(PartialProgram& program, int slot, int blocks, const Level& level, Random& random)
    {
        using enum LineKind;
        while (blocks > 0) {
            const int index = program.blocks();
            const int size = random.chance(45) ? 1 : random.between(1, blocks);
            const LineKind kind = size == 1 ? Command : random.pick(std::array{Repeat, Repeat, Forever, While, If});
            program.place(slot,
                          {.kind = kind,
                           .command = random.pick(membersOf(level.commands, commandNames)),
                           .tests = kind == While || kind == If ? 1 << random.below(2 * conditionCount) : 0,
                           .count = kind == Repeat ? random.between(2, 9) : 0},
                          PartialProgram::hole);
            const int otherwise = kind == If ? random.below(size - 1) : 0;
            fillAtRandom(program, PartialProgram::bodySlot(index), size - 1 - otherwise, level, random);
            fillAtRandom(program, PartialProgram::elseSlot(index), otherwise, level, random);
            slot = PartialProgram::nextSlot(index);
            blocks -= size;
        }
    }

private slots:
    void coverageNeverRulesOutAProgramThatWins()
    {
        Random random(3);
        for (int compared = 0; compared < rounds(300);) {
            Level level = programLevel(random, 31, 9);
            PartialProgram program;
            fillAtRandom(program, PartialProgram::mainSlot, random.between(3, 9), level, random);
            if (!fitMazeTo(program.toProgram(), level) || !Coverage::of(level, 0))
                continue;
            QVERIFY2(Coverage::of(level, 0)->mayWin(program),
                     writeLevel(level) + printProgram(program.toProgram()).toUtf8());
            ++compared;
        }
    }

    void coverageRulesOutEveryCountAtOnce()
    {
        PartialProgram program;
        program.place(PartialProgram::mainSlot, {.kind = LineKind::Repeat, .count = 2}, PartialProgram::hole);
        program.place(PartialProgram::bodySlot(0), {.command = Command::MoveRight}, PartialProgram::hole);
        program.place(PartialProgram::nextSlot(0), {.command = Command::MoveDown}, PartialProgram::hole);
        QVERIFY(Coverage::of(levelOf("S.*.. ....G ....."), 0)->mayWin(program));
        QVERIFY(!Coverage::of(levelOf("S.... ....G ..*.."), 0)->mayWin(program));
    }

    void gemsInTwoPocketsNeedTheWayBackOut()
    {
        using enum Command;
        // Each gem is in range without moveUp, but no one run takes both.
        Level level = levelOf("S.. *#*");
        level.commands = classicCommands;
        const World world(level);
        const NeededCommands needed(CommandSurvey(level, 0).prospectsOf(world.board(), world.bot()).toWin);
        QCOMPARE(needed.lackedBy({}), 3);
        QCOMPARE(needed.lackedBy({MoveRight, MoveDown, MoveLeft}), 1);
        QCOMPARE(needed.lackedBy({MoveRight, MoveDown, MoveUp}), 0);
    }

    void aGemThatWasLeftBehindNeedsTheWayBack()
    {
        using enum Command;
        Level level = levelOf("S*.. ...G");
        level.commands = classicCommands;
        const CommandSurvey survey(level, 0);
        StateTable table(level, 0, survey);
        const auto lackingAfter = [&](const QList<Command>& commands) {
            int state = StateTable::start;
            for (const Command command : commands)
                state = table.after(state, command);
            return table.needed(state, StateTable::Aim::Win).lackedBy({MoveRight, MoveDown});
        };
        QCOMPARE(lackingAfter({MoveRight, MoveDown}), 0);
        QCOMPARE(lackingAfter({MoveDown, MoveRight}), 1);
        QCOMPARE(lackingAfter({MoveDown, MoveRight, MoveRight}), 2);
    }

    void theSurveyNeverRulesOutTheRestOfAWinningRoute()
    {
        Random random(11);
        for (int compared = 0; compared < rounds(200);) {
            const Level level = programLevel(random, 31, 9);
            const QList<Command> route = solve(level).commands;
            if (route.isEmpty())
                continue;
            const CommandSurvey survey(level, 0);
            StateTable table(level, 0, survey);
            // What was shot stays open, so a shot counts wherever it was fired.
            const CommandSet shots = route.contains(Command::Shoot) ? CommandSet{Command::Shoot} : CommandSet();
            int state = StateTable::start;
            for (qsizetype done = 0; done < route.size(); state = table.after(state, route[done++])) {
                CommandSet rest = shots;
                for (const Command command : route.mid(done, route.size() - done - 1))
                    rest.set(command);
                QVERIFY2(table.needed(state, StateTable::Aim::LastStep).lackedBy(rest) == 0, writeLevel(level));
                rest.set(route.last());
                QVERIFY2(table.needed(state, StateTable::Aim::Win).lackedBy(rest) == 0, writeLevel(level));
            }
            ++compared;
        }
    }

    void aWhileStandsInForForever()
    {
        const SmallestProgram found = findSmallestProgram(importFile(fixture("faults/while-only.mwlevel")).level());
        QCOMPARE(found.status, SearchStatus::Optimal);
        QCOMPARE(found.lowerBound, 3);
    }

    void aCountThatOneMazeRaisedIsTriedInTheNext()
    {
        Level level = levelOf("S.......G OOOOOOOOO");
        level.mazes += levelOf("S.# #.O #.O #G#").mazes;
        level.commands = {Command::MoveRight, Command::MoveDown};
        level.controls = {Control::Repeat};
        level.maxBlocks = 1;
        QCOMPARE(findSmallestProgram(level).lowerBound, 4);
    }

    void proceduresAreUsed()
    {
        Level level = levelOf("S.........G");
        level.controls = {Control::Def};
        QCOMPARE(findSmallestProgram(level).lowerBound, 4);
    }

    void itAgreesWithEnumerationUnderEverySetOfControls()
    {
        Random random(5);
        for (int compared = 0; compared < rounds(96);) {
            Level level = programLevel(random, compared % 32, 5);
            if (solve(level).par().value_or(0) < 4)
                continue;
            if (const Level other = randomLevel(random, 4); random.chance(30))
                level.mazes.append(other.mazes.front());
            if (compared % 3 == 0) {
                for (const Condition condition : conditionNames.values())
                    level.conditions.set(condition, random.chance(40));
                forEachCell(level.grid().rect(), [&](QPoint cell) { level.grid().setMarked(cell, random.chance(30)); });
            }
            const bool tests = level.controls.hasAny({Control::While, Control::If});
            const int most = tests ? 4 : level.controls.has(Control::Repeat) ? 5 : 6;
            int fewest = most + 1;
            for (int blocks = 1; blocks < fewest; ++blocks) {
                Enumerator all{level};
                all.programs(blocks, [&] {
                    if (blocks < fewest && runProgram(level, all.lines).outcome == Outcome::Won)
                        fewest = blocks;
                });
            }
            // The engine confirms what the search finds, and that may have a count too high for the enumeration.
            QVERIFY2(searchedUpTo(level, most) <= fewest, writeLevel(level));
            ++compared;
        }
    }

    void itNeverNeedsMoreBlocksThanAProgramKnownToWin()
    {
        Random random(17);
        for (int compared = 0; compared < rounds(640);) {
            const int controlBits = compared % 32;
            Level level = programLevel(random, controlBits, 9);
            if (random.chance(25))
                level.commands = classicCommands;
            const Enumerator choices{level};
            const int procedures = level.controls.has(Control::Def) ? random.below(3) : 0;
            Program program;
            for (int procedure = 0; procedure < procedures; ++procedure)
                program += Program{Line::named(LineKind::Def, "f" + QString::number(procedure))} +
                           randomStatements(random, choices, 2, procedures) + Program{{.kind = LineKind::End}};
            program += randomStatements(random, choices, random.between(2, 6 - procedures * 3 / 2), procedures);
            if (!fitMazeTo(program, level))
                continue;
            for (int tries = random.below(2) * 10; tries > 0 && level.mazes.size() < 3; --tries) {
                Level other = programLevel(random, controlBits, 9);
                other.ammo = level.ammo;
                if (fitMazeTo(program, other))
                    level.mazes += other.mazes;
            }
            QCOMPARE(runProgram(level, program).outcome, Outcome::Won);
            QVERIFY2(searchedUpTo(level, countBlocks(program)) <= countBlocks(program),
                     writeLevel(level) + printProgram(program).toUtf8());
            ++compared;
        }
    }

    void nothingIsProvedAboutWhatWasNotSearched()
    {
        Level level = levelOf("S.... ####. G....");
        level.commands = {Command::Forward, Command::TurnRight};
        const SmallestProgram plain = findSmallestProgram(level);
        QCOMPARE(plain.status, SearchStatus::Optimal);
        for (const char* names : {"logic", "variables", "mark,onMark", "mark", "onMark"}) {
            Level richer = level;
            Allowance::named(names).addTo(richer);
            const SmallestProgram found = findSmallestProgram(richer);
            const bool isOfNoUse = QStringList{"mark", "onMark"}.contains(names);
            QCOMPARE(found.status, isOfNoUse ? SearchStatus::Optimal : SearchStatus::BestKnown);
            QCOMPARE(countBlocks(*found.program), countBlocks(*plain.program));
        }
    }
};

const bool smallestProgramTestAdded = addSuite<SmallestProgramTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SmallestProgramTest.moc"
#endif
