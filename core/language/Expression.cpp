#include "core/language/Expression.h"

#include "core/base/Table.h"

namespace mw {
namespace {

using TermKind = Expression::Kind;

constexpr int tightest = 8;

constexpr std::array operatorTable{
    OperatorRow{TermKind::Number, "", "", tightest},
    OperatorRow{TermKind::Variable, "", "", tightest},
    OperatorRow{TermKind::Sensor, "", "", tightest, 0, false, true},
    OperatorRow{TermKind::Brackets, "", "", tightest, 1},
    OperatorRow{TermKind::Negate, "-", "−", 7, 1},
    OperatorRow{TermKind::Times, "*", "×", 6, 2},
    OperatorRow{TermKind::Divide, "/", "÷", 6, 2},
    OperatorRow{TermKind::Remainder, "%", QT_TRANSLATE_NOOP("mw::Text", "remainder by"), 6, 2},
    OperatorRow{TermKind::Plus, "+", "+", 5, 2},
    OperatorRow{TermKind::Minus, "-", "−", 5, 2},
    OperatorRow{TermKind::Equal, "==", "=", 4, 2, false, true},
    OperatorRow{TermKind::NotEqual, "!=", "≠", 4, 2, false, true},
    OperatorRow{TermKind::Less, "<", "<", 4, 2, false, true},
    OperatorRow{TermKind::AtMost, "<=", "≤", 4, 2, false, true},
    OperatorRow{TermKind::Greater, ">", ">", 4, 2, false, true},
    OperatorRow{TermKind::AtLeast, ">=", "≥", 4, 2, false, true},
    OperatorRow{TermKind::Not, "not", QT_TRANSLATE_NOOP("mw::Text", "not"), 3, 1, true, true},
    OperatorRow{TermKind::And, "and", QT_TRANSLATE_NOOP("mw::Text", "and"), 2, 2, true, true},
    OperatorRow{TermKind::Or, "or", QT_TRANSLATE_NOOP("mw::Text", "or"), 1, 2, true, true},
};

constexpr auto operatorRows = indexedBy<static_cast<std::size_t>(TermKind::Count)>(&OperatorRow::kind, operatorTable);

/// It gets brackets if it binds less tightly than `precedence`.
void spellInto(QList<Spelling>& out, const Expression& term, int precedence)
{
    const OperatorRow& row = rowOf(term.kind);
    const bool isBracketed = term.kind == TermKind::Brackets || row.precedence < precedence;
    if (isBracketed)
        out.append({"("});
    if (term.kind == TermKind::Number) {
        out.append({QString::number(term.number), &term});
    } else if (row.operands == 0) {
        out.append({term.kind == TermKind::Sensor ? conditionNames(term.condition) : term.name, &term});
    } else if (term.kind == TermKind::Brackets) {
        spellInto(out, term.operands[0], 0);
    } else if (row.operands == 1) {
        out.append({row.symbol, &term});
        if (term.kind == TermKind::Not)
            out.append({" "});
        spellInto(out, term.operands[0], row.precedence);
    } else {
        spellInto(out, term.operands[0], row.precedence);
        out += {{" "}, {row.symbol, &term}, {" "}};
        spellInto(out, term.operands[1], row.precedence + 1);
    }
    if (isBracketed)
        out.append({")"});
}

} // namespace

Expression Expression::ofNumber(int number)
{
    return number < 0 ? of(Kind::Negate, {ofNumber(-number)}) : Expression{.number = number};
}

bool Expression::isTruth() const
{
    return kind == Kind::Brackets ? operands[0].isTruth() : rowOf(kind).givesTruth;
}

Expression Expression::withoutBrackets() const
{
    if (kind == Kind::Brackets)
        return operands[0].withoutBrackets();
    Expression bare{kind, number, condition, name};
    for (const Expression& operand : operands)
        bare.operands.push_back(operand.withoutBrackets());
    return bare;
}

QString Expression::text() const
{
    QString joined;
    for (const Spelling& spelling : spell(*this))
        joined += spelling.text;
    return joined;
}

// Clang 14 crashes on the default for a type that holds itself.
bool Expression::operator==(const Expression& other) const
{
    return kind == other.kind && number == other.number && condition == other.condition && name == other.name &&
           operands == other.operands;
}

const OperatorRow& rowOf(Expression::Kind kind)
{
    return operatorRows[static_cast<std::size_t>(kind)];
}

QList<Expression::Kind> infixOperators()
{
    QList<Expression::Kind> kinds;
    for (const OperatorRow& row : operatorRows) {
        if (row.operands == 2)
            kinds.append(row.kind);
    }
    return kinds;
}

QString wordsOf(Expression::Kind kind)
{
    return Text::tr(rowOf(kind).words);
}

QList<Spelling> spell(const Expression& expression)
{
    QList<Spelling> spellings;
    spellInto(spellings, expression, 0);
    return spellings;
}

} // namespace mw
