#include "core/language/Macros.h"

#include "core/base/Error.h"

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
        if (line.kind != LineKind::Call || settled.contains(line.key()))
            return;
        settled.insert(line.key());
        if (const auto range = findDefinition(library, line.name()); range && !findDefinition(program, line.name()))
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
        const auto range = line.kind == LineKind::Call ? findDefinition(definitions, line.name()) : std::nullopt;
        const Program body = range ? definitions.sliced(range->first + 1, range->size() - 2) : Program{line};
        if (range && std::ranges::any_of(body, [](const Line& inner) { return inner.kind == LineKind::Call; }))
            throw Error(Text::tr("This macro calls another, and the level does not allow 'def'."));
        written += range && line.count > 0 ? Program{{.kind = LineKind::Repeat, .count = line.count}} + body +
                                                 Program{{.kind = LineKind::End}}
                                           : body;
    }
    return written;
}

} // namespace mw
