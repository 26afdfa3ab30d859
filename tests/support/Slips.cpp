#include "tests/support/Slips.h"

#include "core/generate/Generator.h"
#include "core/language/Allowance.h"
#include "core/language/Parser.h"
#include "core/language/Run.h"
#include "core/language/Splice.h"
#include "core/solver/Solver.h"

namespace mw::test {
namespace {

const QStringList mazeAlgorithms{
    "forever { if pathRight { turnRight; forward } else if pathAhead { forward } else { turnLeft } }",
    "def face { turnLeft; while not pathAhead { turnRight } }\nforever { face; forward }",
    "def explore { mark; repeat 4 { if pathAhead and not markAhead { forward; explore; turnLeft; turnLeft; forward; "
    "turnLeft; turnLeft }; turnRight } }\nexplore"};

Program withCounts(const QList<Command>& commands)
{
    Program program;
    for (const Command command : commands) {
        if (!program.isEmpty() && program.back().command == command)
            program.back().count = std::max(program.back().count, 1) + 1;
        else
            program.append(Line::of(command));
    }
    return program;
}

void changeTerm(Line& line, const Level& level, Random& random)
{
    std::vector<Expression> expressions = line.expressions();
    QList<Expression*> leaves;
    for (Expression& expression : expressions) {
        forEachTerm(expression, [&](Expression& term) {
            if (term.kind == Expression::Kind::Sensor || term.kind == Expression::Kind::Number)
                leaves.append(&term);
        });
    }
    if (leaves.isEmpty())
        return;
    Expression& leaf = *random.pick(leaves);
    if (leaf.kind == Expression::Kind::Number)
        leaf.number += random.between(1, 2);
    else
        leaf.condition = random.pick(membersOf(level.conditions, conditionNames));
    line = line.withExpressions(expressions);
}

void slip(Program& program, const Level& level, Random& random)
{
    const int row = random.below(program.size());
    Line& line = program[row];
    const Line stray = Line::of(random.pick(membersOf(level.commands, commandNames)));
    const int kind = random.below(4);
    if (kind == 0)
        program.insert(row, stray);
    else if (line.count > 1)
        line.count += random.chance(50) ? 1 : -1;
    else if (!line.expressions().empty())
        changeTerm(line, level, random);
    else if (kind == 1 && line.isBareCommand())
        program.removeAt(row);
    else if (kind == 2 && line.isBareCommand())
        line = stray;
    else if (line.isBareCommand() && row + 1 < program.size())
        program.swapItemsAt(row, row + 1);
}

} // namespace

Level solvedMaze(Random& random)
{
    const int kind = random.below(2 + mazeAlgorithms.size());
    const int side = random.between(4, kind < 2 ? 7 : 12);
    Level level = generate({.rooms = {side, side}, .seed = random.next()}).value_or(Level());
    if (kind < 2) {
        const QList<Command> route = solve(level).commands;
        level.solution = printProgram(kind == 0 ? programOf(route) : withCounts(route));
        return level;
    }
    Allowance::everything().addTo(level);
    level.commands = {Command::Forward, Command::TurnLeft, Command::TurnRight, Command::Mark};
    level.solution = mazeAlgorithms[kind - 2];
    level.maxBlocks = countBlocks(parseProgram(level.solution, level)) + 2;
    return level;
}

std::optional<Exercise> withSlips(const Level& level, int slips, Random& random)
{
    Exercise exercise{level, withoutComments(parseProgram(level.solution, level))};
    exercise.level.solution.clear();

    for (int made = 0; made < slips && !exercise.program.isEmpty();) {
        const Program before = exercise.program;
        slip(exercise.program, level, random);
        made += exercise.program == before ? 0 : 1;
    }
    if (failureOf([&] { parseProgram(printProgram(exercise.program), level); }) ||
        runProgram(level, exercise.program).outcome == Outcome::Won)
        return std::nullopt;
    return exercise;
}

} // namespace mw::test
