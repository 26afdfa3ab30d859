#pragma once

#include "ui/model/program/Parts.h"

namespace mw {

/// What a level allows and has a use for, such as `jump` only where there is a pit.
struct Fit {
    CommandSet commands;
    QList<Condition> conditions; ///< The most useful first.

    Fit() = default;
    explicit Fit(const Level& level);
};

/// Something to add to a program: whole statements, or a term for a slot.
struct Offer {
    Program lines;
    std::optional<Expression> term;
    bool wraps = false; ///< The term takes what the slot holds as its first operand.
    bool fits = true;

    bool isCommand() const { return !term && lines.front().kind == LineKind::Command; }
    /// What a slot holds once this is put in it.
    Expression applyTo(const Expression& held) const;
    bool suits(const Line& line, Part part) const;

    bool operator==(const Offer&) const = default;
};

/// What a palette or a picker can offer in one row of a program.
class Offers {
public:
    Offers(const Level& level, Fit fit, const Program& program, int row);

    /// In the order of a palette.
    QList<Offer> statements() const;
    QList<Offer> terms() const;
    /// The blocks that lines can be wrapped in, by their first lines.
    QList<Line> wrappers() const;

    /// A condition to begin with, which is another than `beside` where the level has one. Nothing where it allows none.
    std::optional<Expression> someTest(const Expression& beside = {}) const;
    const QStringList& variables() const { return m_variables; }
    QStringList newVariableNames() const;
    QStringList newDefNames() const;
    /// With 1 for each argument.
    static Line callOf(const Line& def);

private:
    bool allows(Control control) const { return m_rules.controls.has(control); }
    Expression someComparison() const;
    QList<Offer> definitions() const;
    QList<Offer> assignments() const;

    Properties m_rules;
    Fit m_fit;
    Program m_named; ///< Only the statements of the program that bring in a name.
    QStringList m_variables;
};

} // namespace mw
