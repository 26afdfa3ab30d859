#pragma once

#include "core/language/Program.h"
#include "core/level/Level.h"

namespace mw {

/// Commands, controls and conditions to add to those that a level allows.
struct Allowance {
    CommandSet commands;
    ControlSet controls;
    ConditionSet conditions;

    static Allowance everything();

    /// Names parted by commas, or `all`. Throws for one that is not known.
    static Allowance named(const QString& names);
    /// What the lines use and the rules do not allow.
    static Allowance neededBy(const Program& lines, const Properties& rules);
    static Allowance neededBy(const Line& line, const Properties& rules);

    bool isEmpty() const { return commands.isEmpty() && controls.isEmpty() && conditions.isEmpty(); }
    QStringList names() const
    {
        return namesOf(commands, commandNames) + namesOf(controls, controlNames) + namesOf(conditions, conditionNames);
    }
    void addTo(Properties& rules) const;
};

/// The rules as they bear on lines that go with these `def`s: a hidden command is a call, which needs no leave.
Properties rulesBeside(const QStringList& defined, Properties rules);

} // namespace mw
