#include "core/language/Macros.h"

#include "core/base/Error.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"

#include <QSet>

namespace mw {

std::optional<RowRange> findDefinition(const Program& program, const QString& name)
{
    const QString key = name.toCaseFolded();
    for (int row = 0; row < program.size(); ++row) {
        if (program[row].kind == LineKind::Def && program[row].key() == key)
            return wholeStatements(program, {row, row + 1});
    }
    return std::nullopt;
}

Program missingDefinitions(const Program& lines, const Program& program, const Program& library)
{
    QSet<QString> settled;
    for (const QString& name : definedNames(lines))
        settled.insert(name.toCaseFolded());
    Program missing;
    const auto provide = [&](const Line& line) {
        const QString callee = line.callee();
        if (callee.isEmpty() || settled.contains(callee))
            return;
        settled.insert(callee);
        if (const auto range = findDefinition(library, callee); range && !findDefinition(program, callee))
            missing += library.sliced(range->first, range->size());
    };
    for (const Line& line : lines)
        provide(line);
    for (qsizetype row = 0; row < missing.size(); ++row) // NOLINT(modernize-loop-convert): the list grows meanwhile.
        provide(Line(missing[row]));
    return missing;
}

Program withMacros(const Program& lines, const Program& program, const Program& library, const Properties& rules)
{
    const Program definitions = missingDefinitions(lines, program, library);
    if (definitions.isEmpty() || rules.controls.has(Control::Def))
        return definitions + lines;
    // A level without `def` takes a macro's commands themselves.
    Program written;
    for (const Line& line : lines) {
        const auto range = findDefinition(definitions, line.callee());
        const Program body = range ? definitions.sliced(range->first + 1, range->size() - 2) : Program{line};
        if (range && std::ranges::any_of(body, [&](const Line& inner) {
                return inner.kind == LineKind::Call || findDefinition(definitions, inner.callee());
            }))
            throw Error(Text::tr("This macro calls another, and the level does not allow 'def'."));
        if (range && !line.expressions().empty())
            throw Error(Text::tr("This macro takes numbers in brackets, and the level does not allow 'def'."));
        written += range && line.count > 0 ? Program{{.kind = LineKind::Repeat, .count = line.count}} + body +
                                                 Program{{.kind = LineKind::End}}
                                           : body;
    }
    return written;
}

Program linesAdded(const Program& before, const Program& after, int row)
{
    Program lines = after;
    QStringList newNames = definedNames(after);
    newNames.removeIf([&](const QString& name) { return findDefinition(before, name).has_value(); });
    removeDefinitions(lines, newNames);
    const auto common = static_cast<int>(std::min(before.size(), lines.size()));
    int head = 0;
    while (head < std::min(common, row) && lines[head] == before[head])
        ++head;
    int tail = 0;
    while (head + tail < common && lines[lines.size() - 1 - tail] == before[before.size() - 1 - tail])
        ++tail;
    const RowRange added = wholeStatements(lines, {head, static_cast<int>(lines.size()) - tail});
    return lines.sliced(added.first, added.size());
}

void defineMacro(Program& library, const QString& name, const Program& body, const Program& queue)
{
    if (reservedWords().contains(name, Qt::CaseInsensitive))
        throw Error(Text::tr("The name %1 is already part of the language.").arg(quoted(name)));
    const Program definition = parseLines("def " + name + " {\n" + printProgram(body) + "}").lines;
    Program changed = library;
    removeDefinitions(changed, {name});
    const Program added = missingDefinitions(definition, changed, queue) + definition;
    // Only what is new is checked, so that an older macro which no longer works stands in nobody's way.
    const auto misshapen = findStructureFault(added);
    if (const auto fault = misshapen ? misshapen : findUnknownCall(added, definedNames(changed + added), anyRules()))
        throw Error(fault->cause);
    library = changed + added;
}

QStringList callersOf(const Program& library, const QString& name)
{
    QStringList callers;
    for (const QString& other : definedNames(library)) {
        const Program needed = missingDefinitions({Line::named(LineKind::Call, other)}, {}, library);
        if (other.compare(name, Qt::CaseInsensitive) != 0 && findDefinition(needed, name))
            callers.append(other);
    }
    return callers;
}

void removeDefinitions(Program& program, const QStringList& names)
{
    for (const QString& name : names) {
        if (const auto range = findDefinition(program, name))
            program.remove(range->first, range->size());
    }
}

} // namespace mw
