#include "core/language/Renaming.h"

#include "core/language/ExpressionParser.h"
#include "core/language/Lexer.h"
#include "core/language/Variables.h"

#include <QSet>

namespace mw {
namespace {

QStringList namesIn(const Program& program)
{
    QStringList names = definedNames(program);
    const Variables variables(program);
    for (const Variables::Variable& variable : variables.all())
        names.append(variable.name);
    return names;
}

void requireFree(const Program& program, const QString& oldName, const QString& name)
{
    Token word;
    failureOf([&] { word = Lexer(name).next(); });
    if (word.kind != Token::Word || word.text != name)
        throw Error(Text::tr("A name must be one word that begins with a letter, such as 'turnAround'."));
    if (isLanguageWord(name))
        throw Error(Text::tr("The name %1 is already part of the language.").arg(quoted(name)));
    if (name.compare(oldName, Qt::CaseInsensitive) != 0 && namesIn(program).contains(name, Qt::CaseInsensitive))
        throw Error(Text::tr("The program already has something called %1.").arg(quoted(name)));
}

/// Calls `change(line, expressions)` for the `def` and for each of its calls.
template <class Change>
Program withUsesChanged(Program program, int defRow, const Change& change)
{
    const QString key = program[defRow].key();
    for (int row = 0; row < program.size(); ++row) {
        if (row != defRow && program[row].callee() != key)
            continue;
        Line line = program[row];
        if (line.kind == LineKind::Command) {
            line = line.withName(line.callee());
            line.kind = LineKind::Call;
            line.command = Line().command;
        }
        std::vector<Expression> expressions = line.expressions();
        change(line, expressions);
        program[row] = line.withExpressions(expressions);
    }
    return program;
}

} // namespace

Program withVariableRenamed(Program program, int row, const QString& name, const QString& newName)
{
    requireFree(program, name, newName);
    const Variables variables(program);
    const std::optional<int> renamed = variables.find(name, row);
    for (int other = 0; other < program.size(); ++other) {
        Line& line = program[other];
        if (line.kind == LineKind::Assign && variables.find(line.name(), other) == renamed)
            line = line.withName(newName);
        std::vector<Expression> expressions = line.expressions();
        for (Expression& expression : expressions) {
            forEachTerm(expression, [&](Expression& term) {
                if (term.kind == Expression::Kind::Variable && variables.find(term.name, other) == renamed)
                    term.name = newName;
            });
        }
        if (expressions != line.expressions())
            line = line.withExpressions(expressions);
    }
    return program;
}

Program withDefRenamed(Program program, int defRow, const QString& newName)
{
    requireFree(program, program[defRow].name(), newName);
    return withUsesChanged(std::move(program), defRow,
                           [&](Line& line, std::vector<Expression>&) { line = line.withName(newName); });
}

Program withParameter(Program program, int defRow, const QString& name)
{
    requireFree(program, {}, name);
    return withUsesChanged(std::move(program), defRow, [&](const Line& line, std::vector<Expression>& expressions) {
        expressions.push_back(line.kind == LineKind::Def ? Expression::ofVariable(name) : Expression::ofNumber(1));
    });
}

Program withoutParameter(Program program, int defRow, int index)
{
    return withUsesChanged(std::move(program), defRow, [index](const Line&, std::vector<Expression>& expressions) {
        if (index < std::ssize(expressions))
            expressions.erase(expressions.begin() + index);
    });
}

QStringList freeNames(const Program& program, const QStringList& wishes)
{
    QSet<QString> taken;
    for (const QString& name : namesIn(program))
        taken.insert(name.toCaseFolded());
    const auto isTaken = [&](const QString& name) { return taken.contains(name.toCaseFolded()); };
    QStringList free = wishes;
    free.removeIf(isTaken);
    for (int number = 2; free.isEmpty(); ++number) {
        if (const QString name = wishes.front() + QString::number(number); !isTaken(name))
            free.append(name);
    }
    return free;
}

} // namespace mw
