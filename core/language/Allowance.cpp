#include "core/language/Allowance.h"

namespace mw {
namespace {

void addNeedsOf(const Expression& whole, Allowance& needs)
{
    forEachTerm(whole, [&](const Expression& term) {
        const bool isLeadingNot = &term == &whole && term.kind == Expression::Kind::Not;
        if (term.kind == Expression::Kind::Sensor)
            needs.conditions.set(term.condition);
        else if (!term.isTruth())
            needs.controls.set(Control::Variables);
        else if (term.operands.front().isTruth() && !isLeadingNot)
            needs.controls.set(Control::Logic);
    });
}

template <class Enum, std::size_t Count>
EnumSet<Enum> allOf(const Names<Enum, Count>& names)
{
    EnumSet<Enum> all;
    for (const Enum value : names.values())
        all.set(value);
    return all;
}

} // namespace

Allowance Allowance::everything()
{
    return {allOf(commandNames), allOf(controlNames), allOf(conditionNames)};
}

Allowance Allowance::named(const QString& names)
{
    Allowance allowance;
    for (const QString& part : names.split(',')) {
        const QString name = part.trimmed();
        if (name.compare(u"all", Qt::CaseInsensitive) == 0)
            allowance = everything();
        else if (const auto command = commandNames.find(name))
            allowance.commands.set(*command);
        else if (const auto control = controlNames.find(name))
            allowance.controls.set(*control);
        else if (const auto condition = conditionNames.find(name))
            allowance.conditions.set(*condition);
        else
            throw Error(unknownName(Text::tr("command, control or condition"), name, everything().names() << "all"));
    }
    return allowance;
}

Allowance Allowance::neededBy(const Line& line, const Properties& rules)
{
    Allowance used;
    if (line.kind == LineKind::Command)
        used.commands.set(line.command);
    if (const auto control = line.control())
        used.controls.set(*control);
    for (const Expression& expression : line.expressions())
        addNeedsOf(expression, used);
    return {used.commands - rules.commands, used.controls - rules.controls, used.conditions - rules.conditions};
}

Allowance Allowance::neededBy(const Program& lines, const Properties& rules)
{
    const Properties given = rulesBeside(definedNames(lines), rules);
    Allowance needed;
    for (const Line& line : lines) {
        if (line.isBareCommand() && given.commands.has(line.command))
            continue;
        const Allowance more = neededBy(line, given);
        needed = {needed.commands | more.commands, needed.controls | more.controls,
                  needed.conditions | more.conditions};
    }
    return needed;
}

void Allowance::addTo(Properties& rules) const
{
    rules.commands = rules.commands | commands;
    rules.controls = rules.controls | controls;
    rules.conditions = rules.conditions | conditions;
}

Properties rulesBeside(const QStringList& defined, Properties rules)
{
    rules.commands = rules.commands | hiddenCommands(defined);
    return rules;
}

} // namespace mw
