#pragma once

#include "core/language/Program.h"
#include "core/level/Level.h"

namespace mw {

/// How far-fetched an edit is. The search tries the plainer ones first, and prefers them.
enum class Oddness : std::uint8_t { Plain, Bold, Odd };
inline constexpr int oddest = static_cast<int>(Oddness::Odd);

/// The lines that a repair may put into a program: what the level allows, with the program's own names.
class LineChoices {
public:
    LineChoices(const Level& level, const Program& program);

    const Program& statements(Oddness oddness) const { return m_statements[static_cast<int>(oddness)]; }
    /// The first lines of loops and conditions.
    const Program& openers() const { return m_openers; }
    /// What the line might have been meant to be. A block with an `else` must stay an `if`.
    Program variantsOf(const Line& line, Oddness oddness, bool mustStayIf) const;

private:
    using Expressions = std::vector<Expression>;

    void addStatements(const Program& program);
    void addOpeners();
    /// The nearest first.
    QList<int> numbersAround(int number, int lowest) const;
    Expressions variantsOf(const Expression& term, Oddness oddness) const;
    Expressions replacementsOf(const Expression& term, Oddness oddness) const;
    Program renamings(const Line& line) const;

    Properties m_rules;
    int m_largestCount = 0;
    QStringList m_variables;
    Expressions m_tests;
    std::array<Program, oddest + 1> m_statements;
    Program m_openers;
};

} // namespace mw
