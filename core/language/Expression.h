#pragma once

#include "core/rules/Condition.h"

namespace mw {

/// A condition or a number, as a tree of terms.
struct Expression {
    enum class Kind : std::uint8_t {
        Number,
        Variable,
        Sensor,
        Brackets,
        Negate,
        Times,
        Divide,
        Remainder,
        Plus,
        Minus,
        Equal,
        NotEqual,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Not,
        And,
        Or,
        Count
    };

    Kind kind = Kind::Number;
    int number = 0;                             ///< Never negative.
    Condition condition = Condition::PathAhead; ///< Of a Sensor.
    QString name;                               ///< Of a Variable.
    std::vector<Expression> operands;

    static Expression ofNumber(int number);
    static Expression ofVariable(const QString& name) { return {.kind = Kind::Variable, .name = name}; }
    static Expression ofSensor(Condition condition) { return {.kind = Kind::Sensor, .condition = condition}; }
    static Expression of(Kind kind, std::vector<Expression> operands)
    {
        return {.kind = kind, .operands = std::move(operands)};
    }

    /// Whether it is true or false, rather than a number.
    bool isTruth() const;
    /// It means the same, since brackets are printed wherever they are needed.
    Expression withoutBrackets() const;
    QString text() const;

    bool operator==(const Expression& other) const;
};

struct OperatorRow {
    Expression::Kind kind = Expression::Kind::Number;
    const char* symbol = nullptr; ///< In a program.
    const char* words = nullptr;  ///< On its block.
    int precedence = 0;           ///< The higher binds tighter.
    int operands = 0;
    bool takesTruths = false;
    bool givesTruth = false;
};

const OperatorRow& rowOf(Expression::Kind kind);
/// Those that stand between two operands.
QList<Expression::Kind> infixOperators();
QString wordsOf(Expression::Kind kind);

/// A stretch of an expression's text.
struct Spelling {
    QString text;
    const Expression* term = nullptr; ///< Null for a bracket or a space.
};

/// Its text from left to right. The terms point into the expression.
QList<Spelling> spell(const Expression& expression);

/// Visits each term before its operands.
template <class Tree, class Visit>
void forEachTerm(Tree& expression, const Visit& visit)
{
    visit(expression);
    for (Tree& operand : expression.operands)
        forEachTerm(operand, visit);
}

} // namespace mw
