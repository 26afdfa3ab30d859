#pragma once

#include "core/language/Expression.h"
#include "core/language/Lexer.h"

namespace mw {

/// Reads the conditions and numbers of one statement.
class ExpressionParser {
public:
    explicit ExpressionParser(TokenReader& reader) : m_reader(reader) {}

    Expression truth() { return operand(true, 0); }
    Expression number() { return operand(false, 0); }
    /// Numbers parted by commas, from after the opening bracket to after the closing one.
    std::vector<Expression> numbersInBrackets();

private:
    Expression operand(bool wantsTruth, int precedence);
    Expression binding(bool wantsTruth, int precedence);
    Expression primary(bool wantsTruth);
    void requireType(const Expression& expression, bool wantsTruth, Place place);
    void countOperator();
    void closeBracket();

    TokenReader& m_reader;
    int m_operators = 0;
};

/// Whether the language has a use of its own for the word, so that no variable may have it as its name.
bool isLanguageWord(QStringView word);

} // namespace mw
