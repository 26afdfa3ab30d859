#include "core/language/Allowance.h"

#include "core/language/Parser.h"
#include "core/rules/Condition.h"

namespace mw {

Allowance Allowance::named(const QString& names)
{
    Allowance allowance;
    for (const QString& part : names.split(',')) {
        const QString name = part.trimmed();
        if (name.compare(u"all", Qt::CaseInsensitive) == 0) {
            allowance = {anyRules().commands, classicControls};
        } else if (const auto command = commandNames.find(name)) {
            allowance.commands.set(*command);
        } else if (const auto control = controlNames.find(name)) {
            allowance.controls.set(*control);
        } else if (!conditionNames.find(name)) { // Every level allows every condition.
            const QStringList known =
                commandNames.all() + controlNames.all() + conditionNames.all() + QStringList{"all"};
            throw Error(unknownName(Text::tr("command, control or condition"), name, known));
        }
    }
    return allowance;
}

Allowance Allowance::neededBy(const Program& lines, const Properties& rules)
{
    Allowance needed;
    for (const Line& line : lines) {
        if (line.kind == LineKind::Command && !rules.commands.has(line.command))
            needed.commands.set(line.command);
        if (const auto control = line.control(); control && !rules.controls.has(*control))
            needed.controls.set(*control);
    }
    return needed;
}

void Allowance::addTo(Properties& rules) const
{
    rules.commands = rules.commands | commands;
    rules.controls = rules.controls | controls;
}

} // namespace mw
