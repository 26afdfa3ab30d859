#pragma once

#include "core/language/Program.h"
#include "core/level/Level.h"

namespace mw {

/// Commands and controls to add to those that a level allows.
struct Allowance {
    CommandSet commands;
    ControlSet controls;

    /// Names parted by commas, or `all`. Throws for one that is not known.
    static Allowance named(const QString& names);
    /// What the lines use and the rules do not allow.
    static Allowance neededBy(const Program& lines, const Properties& rules);

    bool isEmpty() const { return commands.isEmpty() && controls.isEmpty(); }
    QStringList names() const { return namesOf(commands, commandNames) + namesOf(controls, controlNames); }
    void addTo(Properties& rules) const;
};

} // namespace mw
