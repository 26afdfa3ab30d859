#include "core/language/Faults.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <QSet>

namespace mw {

QString tooLong()
{
    return Text::tr("the program is longer than the limit of %1 statements").arg(limits::statements);
}

QString tooDeep()
{
    return Text::tr("blocks nest deeper than the limit of %1").arg(limits::blockDepth);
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
    for (int row = 0; row < lines.size(); ++row) {
        const Line& line = lines[row];
        if (line.kind == LineKind::Command && !rules.commands.has(line.command)) {
            return Fault{row, Text::tr("this level does not allow '%1'; it allows %2")
                                  .arg(commandNames(line.command), namesOf(rules.commands, commandNames).join(", "))};
        }
        if (const auto control = line.control(); control && !rules.controls.has(*control)) {
            return Fault{
                row,
                line.opens()
                    ? Text::tr("this level does not allow '%1'").arg(controlNames(*control))
                    : Text::tr("this level does not allow 'repeat', which %1 is short for").arg(quoted(line.code()))};
        }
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
        const QStringList known =
            namesOf(rules.commands, commandNames) + defined + namesOf(rules.controls, controlNames);
        return Fault{row, unknownName(Text::tr("command"), line.name(), known)};
    }
    return std::nullopt;
}

std::optional<Fault> findFault(const Program& program, const Properties& rules)
{
    if (auto fault = findStructureFault(program))
        return fault;
    const auto forbidden = findForbidden(program, rules);
    const auto unknown = findUnknownCall(program, definedNames(program), rules);
    return forbidden && (!unknown || forbidden->row < unknown->row) ? forbidden : unknown;
}

} // namespace mw
