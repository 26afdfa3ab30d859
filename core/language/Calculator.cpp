#include "core/language/Calculator.h"

#include "core/base/Limits.h"

namespace mw {
namespace {

int roundedDown(int dividend, int divisor)
{
    const bool wasRoundedUp = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
    return dividend / divisor - (wasRoundedUp ? 1 : 0);
}

} // namespace

int Calculator::workOut(const Term& term)
{
    using enum Expression::Kind;
    if (term.kind == Sensor)
        return m_world.test(static_cast<Condition>(term.value));
    const int left = valueOf(term.left);
    switch (term.kind) {
    case Negate: return -left;
    case Not: return left == 0;
    case And: return left != 0 ? valueOf(term.right) : 0;
    case Or: return left != 0 ? 1 : valueOf(term.right);
    default: return combine(term.kind, left, valueOf(term.right));
    }
}

[[gnu::always_inline]] inline int Calculator::combine(Expression::Kind kind, qint64 left, qint64 right)
{
    using enum Expression::Kind;
    switch (kind) {
    case Plus: return withinLimit(left + right);
    case Minus: return withinLimit(left - right);
    case Times: return withinLimit(left * right);
    case Divide: return right == 0 ? fail(Mishap::DividedByZero) : roundedDown(left, right);
    case Remainder: return right == 0 ? fail(Mishap::DividedByZero) : left - roundedDown(left, right) * right;
    case Equal: return left == right;
    case NotEqual: return left != right;
    case Less: return left < right;
    case AtMost: return left <= right;
    case Greater: return left > right;
    default: return left >= right;
    }
}

int Calculator::withinLimit(qint64 value)
{
    return std::abs(value) > limits::wholeNumber ? fail(Mishap::TooLarge) : static_cast<int>(value);
}

int Calculator::fail(Mishap mishap)
{
    if (m_mishap == Mishap::None)
        m_mishap = mishap;
    return 0;
}

QString describe(Mishap mishap)
{
    return mishap == Mishap::DividedByZero ? Text::tr("a number was divided by zero")
                                           : Text::tr("a number went beyond ±%1").arg(limits::wholeNumber);
}

} // namespace mw
