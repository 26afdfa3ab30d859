#include "core/language/Faults.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/ListText.h"
#include "core/language/Allowance.h"
#include "core/language/Variables.h"

#include <QSet>

namespace mw {
namespace {

QString forbiddenCause(const Line& line, const Allowance& needed, const Properties& rules)
{
    if (!needed.commands.isEmpty())
        return Text::tr("this level does not allow '%1'; it allows %2")
            .arg(commandNames(line.command), listText(namesOf(rules.commands, commandNames)));
    if (needed.controls.has(Control::Repeat) && !line.opens())
        return Text::tr("this level does not allow 'repeat', which %1 is short for").arg(quoted(line.code()));
    if (needed.controls == ControlSet{Control::Variables} && line.kind == LineKind::Repeat)
        return Text::tr("%1; this level does not allow 'variables'")
            .arg(notACount(quoted(line.expressions().front().text())));
    const QString name = needed.names().front();
    if (name == controlNames(Control::Logic))
        return Text::tr("this level does not allow 'logic', so a condition can have no 'and', 'or' or brackets");
    return Text::tr("this level does not allow '%1'").arg(name);
}

/// Checks that each name has one meaning, and is used as that.
class NameCheck {
public:
    explicit NameCheck(const Program& program) : m_program(program), m_variables(program)
    {
        for (const Line& line : program) {
            if (line.kind == LineKind::Def)
                m_parameterCounts.insert(line.key(), static_cast<int>(line.expressions().size()));
        }
    }

    std::optional<Fault> firstFault()
    {
        if (m_variables.all().size() > limits::variables)
            return Fault{m_variables.all()[limits::variables].row,
                         Text::tr("the program has more variables than the limit of %1").arg(limits::variables)};
        for (int number = 0; number < m_variables.all().size(); ++number)
            checkVariable(number);
        for (int row = 0; row < m_program.size() && (!m_fault || row < m_fault->row); ++row) {
            if (m_parameterCounts.isEmpty() && m_program[row].isBareCommand())
                continue;
            checkArguments(row);
            for (const Expression& expression : m_program[row].expressions())
                forEachTerm(expression, [&](const Expression& term) { checkTerm(term, row); });
        }
        return m_fault;
    }

private:
    void note(int row, const QString& cause)
    {
        if (!m_fault || row < m_fault->row)
            m_fault = {row, cause};
    }

    bool isDefined(const QString& name) const { return m_parameterCounts.contains(name.toCaseFolded()); }

    void checkVariable(int number)
    {
        const Variables::Variable& variable = m_variables.all()[number];
        if (isDefined(variable.name))
            note(variable.row,
                 Text::tr("%1 is the name of a 'def', so no variable can have it").arg(quoted(variable.name)));
        else if (m_variables.find(variable.name, variable.row) != number)
            note(variable.row, Text::tr("two parameters have the name %1").arg(quoted(variable.name)));
    }

    void checkArguments(int row)
    {
        const Line& line = m_program[row];
        const auto given = static_cast<int>(line.expressions().size());
        if (const int wanted = m_parameterCounts.value(line.callee(), given); wanted != given) {
            const QString name = line.kind == LineKind::Call ? line.name() : line.callee();
            const QString call = wanted == 0 ? name : name + '(' + QStringList(wanted, "3").join(", ") + ')';
            note(row, Text::tr("%1 takes %n number(s) in brackets, not %2; write it like %3", nullptr, wanted)
                          .arg(quoted(name), QString::number(given), quoted(call)));
        }
    }

    void checkTerm(const Expression& term, int row)
    {
        const bool isSensor = term.kind == Expression::Kind::Sensor;
        if (isSensor && !classicConditions.has(term.condition) && isDefined(conditionNames(term.condition)))
            note(row, Text::tr("a 'def' of the same name hides the condition %1").arg(quoted(term.text())));
        if (term.kind != Expression::Kind::Variable || m_variables.find(term.name, row))
            return;
        const QString nearest = nearestName(term.name, m_variables.namesAt(row));
        const QString unset = Text::tr("the program never sets %1").arg(quoted(term.name));
        note(row, nearest.isEmpty() ? unset : Text::tr("%1; did you mean %2?").arg(unset, quoted(nearest)));
    }

    const Program& m_program;
    Variables m_variables;
    QHash<QString, int> m_parameterCounts;
    std::optional<Fault> m_fault;
};

} // namespace

QString tooLong()
{
    return Text::tr("the program is longer than the limit of %1 statements").arg(limits::statements);
}

QString tooDeep()
{
    return Text::tr("blocks nest deeper than the limit of %1").arg(limits::blockDepth);
}

QString notACount(const QString& found)
{
    return Text::tr("expected a whole number from 1 to %1, not %2").arg(limits::repeatCount).arg(found);
}

void refuseFault(const std::optional<Fault>& fault)
{
    if (fault)
        throw errorAt(fault->row + 1, fault->cause);
}

std::optional<Fault> findStructureFault(const Program& program)
{
    std::vector<int> open;
    QSet<QString> names;
    for (int row = 0; row < program.size(); ++row) {
        const Line& line = program[row];
        if (line.closes()) {
            const LineKind opener = open.empty() ? LineKind::End : program[open.back()].kind;
            if (line.opens() && opener != LineKind::If && opener != LineKind::ElseIf)
                return Fault{row, Text::tr("'else' must follow the '}' of an 'if'")};
            if (open.empty())
                return Fault{row, Text::tr("this '}' closes no block")};
            open.pop_back();
        }
        if (line.kind == LineKind::Def) {
            if (!open.empty())
                return Fault{row, Text::tr("a 'def' cannot stand inside another block")};
            if (names.contains(line.key()))
                return Fault{row, Text::tr("%1 is defined twice").arg(quoted(line.name()))};
            names.insert(line.key());
        }
        if (line.opens()) {
            if (open.size() == limits::blockDepth)
                return Fault{row, tooDeep()};
            open.push_back(row);
        }
    }
    if (!open.empty())
        return Fault{open.back(), Text::tr("this block is never closed; a '}' is missing")};
    return std::nullopt;
}

std::optional<Fault> findForbidden(const Program& lines, const Properties& rules)
{
    std::optional<Properties> besideDefs; // The `def`s are sought only once a line needs more than the rules give.
    for (int row = 0; row < lines.size(); ++row) {
        const Line& line = lines[row];
        if ((line.isBareCommand() && rules.commands.has(line.command)) || Allowance::neededBy(line, rules).isEmpty())
            continue;
        if (!besideDefs)
            besideDefs = rulesBeside(definedNames(lines), rules);
        if (const Allowance needed = Allowance::neededBy(line, *besideDefs); !needed.isEmpty())
            return Fault{row, forbiddenCause(line, needed, rules)};
    }
    return std::nullopt;
}

std::optional<Fault> findUnknownCall(const Program& lines, const QStringList& defined, const Properties& rules)
{
    QSet<QString> keys;
    for (const QString& name : defined)
        keys.insert(name.toCaseFolded());
    for (int row = 0; row < lines.size(); ++row) {
        const Line& line = lines[row];
        if (line.kind != LineKind::Call || keys.contains(line.key()))
            continue;
        if (conditionNames.find(line.name()))
            return Fault{row, Text::tr("%1 is a condition; it belongs after 'if' or 'while'").arg(quoted(line.name()))};
        if (const auto command = commandNames.find(line.name()))
            return Fault{row, Text::tr("a command takes nothing in brackets; to repeat it, write '%1 3'")
                                  .arg(commandNames(*command))};
        const QStringList known =
            namesOf(rules.commands, commandNames) + defined +
            namesOf(rules.controls - ControlSet{Control::Logic, Control::Variables}, controlNames);
        return Fault{row, unknownName(Text::tr("command"), line.name(), known)};
    }
    return std::nullopt;
}

std::optional<Fault> findFault(const Program& program, const Properties& rules)
{
    if (auto fault = findStructureFault(program))
        return fault;
    auto forbidden = findForbidden(program, rules);
    const auto unknown = findUnknownCall(program, definedNames(program), rules);
    if (forbidden && (!unknown || forbidden->row < unknown->row))
        return forbidden;
    return unknown ? unknown : NameCheck(program).firstFault();
}

} // namespace mw
