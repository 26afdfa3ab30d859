#pragma once

#include "core/rules/Command.h"

#include <bitset>

namespace mw {

/// The search leaves out the chalk commands, which come last.
constexpr int searchedCommandCount = static_cast<int>(Command::Mark);

/// Some of the sets of commands that a program could use. Each set has the place that `CommandSet::bits` gives it.
using CommandSets = std::bitset<1 << searchedCommandCount>;

CommandSets setsThatHave(Command command);

/// How far each set of commands is from being enough for some job.
class NeededCommands {
public:
    /// More than any program has room for.
    static constexpr int tooMany = 100;

    explicit NeededCommands(const CommandSets& enough);

    /// How many commands must be added to these, or `tooMany` where no set is enough.
    int lackedBy(CommandSet commands) const { return m_lacking[commands.bits()]; }

private:
    std::array<std::uint8_t, CommandSets().size()> m_lacking{};
};

} // namespace mw
