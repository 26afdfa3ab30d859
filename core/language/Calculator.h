#pragma once

#include "core/language/Compiler.h"
#include "core/level/World.h"

namespace mw {

enum class Mishap : std::uint8_t { None, DividedByZero, TooLarge };

/// Works out the terms of a program. A truth is 1 or 0.
class Calculator {
public:
    Calculator(const Bytecode& code, const QList<int>& variables, const World& world)
        : m_terms(code.terms.data()), m_variables(variables.constData()), m_world(world)
    {
    }

    /// Of no meaning after a mishap.
    int valueOf(int index)
    {
        const Term& term = m_terms[index];
        if (term.kind == Expression::Kind::Number)
            return term.value;
        return term.kind == Expression::Kind::Variable ? m_variables[term.value] : workOut(term);
    }

    /// The first that happened.
    Mishap mishap() const { return m_mishap; }

private:
    int workOut(const Term& term);
    int combine(Expression::Kind kind, qint64 left, qint64 right);
    int withinLimit(qint64 value);
    int fail(Mishap mishap);

    const Term* m_terms;
    const int* m_variables;
    const World& m_world;
    Mishap m_mishap = Mishap::None;
};

/// "a number was divided by zero"
QString describe(Mishap mishap);

} // namespace mw
