#include "ui/model/program/Parts.h"

#include "core/language/Parser.h"

namespace mw {

QList<const Expression*> termsOf(const Line& line)
{
    QList<const Expression*> terms;
    for (const Expression& expression : line.expressions())
        forEachTerm(expression, [&](const Expression& term) { terms.append(&term); });
    return terms;
}

QList<Part> partsOf(const Line& line)
{
    QList<Part> parts;
    if (!line.name().isEmpty())
        parts.append(Part{Part::Name});
    const QList<const Expression*> terms = termsOf(line);
    for (const Spelling& spelling : line.spelling()) {
        if (spelling.term)
            parts.append({Part::Term, static_cast<int>(terms.indexOf(spelling.term))});
    }
    if (line.count > 0)
        parts.append(Part{Part::Count});
    if (line.opens())
        parts.append(Part{Part::Shape});
    return parts;
}

std::optional<Expression> valueOf(const Line& line, Part part)
{
    if (part.kind == Part::Count)
        return Expression::ofNumber(line.count);
    if (part.kind != Part::Term || line.kind == LineKind::Def)
        return std::nullopt;
    return termsOf(line)[part.term]->withoutBrackets();
}

std::optional<Part> parentOf(const Line& line, Part part)
{
    const QList<const Expression*> terms = termsOf(line);
    for (int index = part.kind == Part::Term ? part.term - 1 : -1; index >= 0; --index) {
        const auto isThePart = [&](const Expression& operand) { return &operand == terms[part.term]; };
        if (std::ranges::any_of(terms[index]->operands, isThePart))
            return terms[index]->kind == Expression::Kind::Brackets ? parentOf(line, {Part::Term, index})
                                                                    : Part{Part::Term, index};
    }
    return std::nullopt;
}

Line withValue(const Line& line, Part part, const Expression& value)
{
    Line changed = line;
    if (part.kind == Part::Count && line.kind != LineKind::Repeat) {
        changed.count = value.number;
        return changed;
    }
    std::vector<Expression> expressions = part.kind == Part::Count ? std::vector{value} : line.expressions();
    int index = 0;
    for (Expression& expression : expressions) {
        forEachTerm(expression, [&](Expression& term) {
            if (part.kind == Part::Term && index++ == part.term)
                term = value;
        });
        expression = expression.withoutBrackets();
    }
    changed.count = line.kind == LineKind::Repeat ? 0 : line.count;
    const QString text = changed.withExpressions(expressions).text();
    return parseLines(text).lines.back();
}

} // namespace mw
