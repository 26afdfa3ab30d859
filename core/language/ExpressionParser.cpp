#include "core/language/ExpressionParser.h"

#include "core/base/Limits.h"
#include "core/rules/Command.h"

namespace mw {
namespace {

/// By the words on its block, or by a wall. The name that is spelt most like `wallAhead` means the opposite.
QString conditionMeantBy(const QString& typed)
{
    const auto squeezed = [](QString words) { return words.remove(' ').toCaseFolded(); };
    for (const Condition condition : conditionNames.values()) {
        QString name = conditionNames(condition);
        if (squeezed(typed) == squeezed(wordsOf(condition)))
            return name;
        if (name.startsWith("path") && squeezed(typed) == squeezed("wall" + name.mid(4)))
            return "not " + name;
    }
    return {};
}

std::optional<Expression::Kind> infixOperatorOf(const Token& token)
{
    static const QList<Expression::Kind> kinds = infixOperators();
    const auto found = std::ranges::find_if(kinds, [&](Expression::Kind kind) { return token.is(rowOf(kind).symbol); });
    return found == kinds.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<Expression> ExpressionParser::numbersInBrackets()
{
    std::vector<Expression> numbers;
    do {
        countOperator();
        numbers.push_back(number());
    } while (m_reader.skip(","));
    closeBracket();
    return numbers;
}

Expression ExpressionParser::operand(bool wantsTruth, int precedence)
{
    const Place place = m_reader.token().place;
    Expression expression = binding(wantsTruth, precedence);
    requireType(expression, wantsTruth, place);
    return expression;
}

/// As much as binds at least that tightly. What is wanted only words the errors, since `(a)` may be either.
Expression ExpressionParser::binding(bool wantsTruth, int precedence)
{
    const Place place = m_reader.token().place;
    Expression left = primary(wantsTruth);
    for (auto kind = infixOperatorOf(m_reader.token()); kind && rowOf(*kind).precedence >= precedence;
         kind = infixOperatorOf(m_reader.token())) {
        const OperatorRow& row = rowOf(*kind);
        if (left.isTruth() && row.givesTruth && !row.takesTruths)
            m_reader.fail(Text::tr("%1 compares two numbers; join two conditions with 'and'").arg(m_reader.found()));
        requireType(left, row.takesTruths, place);
        countOperator();
        m_reader.advance();
        Expression joined{.kind = *kind};
        joined.operands.push_back(std::move(left));
        joined.operands.push_back(operand(row.takesTruths, row.precedence + 1));
        left = std::move(joined);
    }
    return left;
}

Expression ExpressionParser::primary(bool wantsTruth)
{
    for (const Expression::Kind kind : {Expression::Kind::Not, Expression::Kind::Negate}) {
        if (const OperatorRow& row = rowOf(kind); m_reader.skip(row.symbol)) {
            countOperator();
            return Expression::of(kind, {operand(row.takesTruths, row.precedence)});
        }
    }
    if (m_reader.skip("(")) {
        countOperator();
        Expression inner = binding(wantsTruth, 0);
        if (m_reader.token().kind == Token::Word)
            requireType(inner, wantsTruth, m_reader.token().place);
        closeBracket();
        return Expression::of(Expression::Kind::Brackets, {std::move(inner)});
    }
    const Token token = m_reader.token();
    if (token.kind == Token::Number) {
        bool isWhole = false;
        const int value = token.text.toInt(&isWhole);
        if (!isWhole || value > limits::wholeNumber)
            m_reader.fail(
                Text::tr("expected a whole number up to %1, not %2").arg(limits::wholeNumber).arg(m_reader.found()));
        m_reader.advance();
        return Expression::ofNumber(value);
    }
    const auto condition = conditionNames.find(token.text);
    if (token.kind != Token::Word || (!condition && isLanguageWord(token.text)))
        m_reader.fail((wantsTruth ? Text::tr("expected a condition such as 'pathAhead', not %1")
                                  : Text::tr("expected a number, not %1"))
                          .arg(m_reader.found()));
    m_reader.advance();
    return condition ? Expression::ofSensor(*condition) : Expression::ofVariable(token.text.toString());
}

void ExpressionParser::requireType(const Expression& expression, bool wantsTruth, Place place)
{
    if (expression.isTruth() == wantsTruth)
        return;
    if (!wantsTruth)
        TokenReader::failAt(place, Text::tr("expected a number, but %1 is a condition").arg(quoted(expression.text())));
    if (m_reader.token().is("="))
        m_reader.fail(Text::tr("write '==' to compare two numbers"));
    const Expression bare = expression.withoutBrackets();
    if (bare.kind != Expression::Kind::Variable)
        TokenReader::failAt(
            place,
            Text::tr("%1 is a number; compare it with another, as in 'steps > 0'").arg(quoted(expression.text())));

    // Most likely a condition in several words, such as "path left".
    constexpr int mostWords = 4;
    QStringList typed{bare.name};
    while (typed.size() < mostWords && m_reader.token().kind == Token::Word && !infixOperatorOf(m_reader.token()))
        typed.append(m_reader.advance().text.toString());
    if (const QString meant = conditionMeantBy(typed.join(' ')); !meant.isEmpty())
        TokenReader::failAt(
            place, Text::tr("unknown condition %1; did you mean %2?").arg(quoted(typed.join(' ')), quoted(meant)));
    const bool isNearCondition = !nearestName(typed.join(' '), conditionNames.all()).isEmpty();
    const QString unknown = unknownName(Text::tr("condition"), typed.join(' '), conditionNames.all());
    TokenReader::failAt(place, isNearCondition || typed.size() > 1
                                   ? unknown
                                   : Text::tr("%1; a number must be compared, as in 'steps > 0'").arg(unknown));
}

void ExpressionParser::countOperator()
{
    if (++m_operators > limits::operators)
        m_reader.fail(Text::tr("the statement has more operators than the limit of %1").arg(limits::operators));
}

void ExpressionParser::closeBracket()
{
    if (!m_reader.skip(")"))
        m_reader.fail(Text::tr("expected ')', not %1").arg(m_reader.found()));
}

bool isLanguageWord(QStringView word)
{
    static const QStringList words = commandNames.all() + namesOf(classicControls, controlNames) +
                                     conditionNames.all() + QStringList{"else", "not", "and", "or"};
    return words.contains(word, Qt::CaseInsensitive);
}

} // namespace mw
