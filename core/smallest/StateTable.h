#pragma once

#include "core/level/World.h"
#include "core/smallest/CommandSurvey.h"
#include "core/solver/StateSpace.h"

#include <unordered_map>
#include <vector>

namespace mw {

/// One maze as a table of the states that programs have reached in it. The engine fills in each entry when it is first
/// asked for, and after that a command or a test is one look-up.
class StateTable {
public:
    static constexpr int start = 0;
    static constexpr int won = -1;
    static constexpr int fell = -2;

    /// How far a program's commands must be able to bring the bot.
    enum class Aim : std::uint8_t { Win, LastStep };

    /// The survey must outlive it.
    StateTable(const Level& level, int maze, const CommandSurvey& survey);

    /// The next state, `won` or `fell`.
    int after(int state, Command command)
    {
        const int next = m_next[static_cast<int>(command)][state];
        return next == unknown ? discover(state, command) : next;
    }
    /// The tests that hold, as PartialProgram::Statement::tests has them.
    int truths(int state) const { return m_truths[state]; }
    QPoint position(int state) const { return m_space.bot(state).position; }

    const NeededCommands& needed(int state, Aim aim) const { return *m_needed[static_cast<int>(aim)][state]; }

    qint64 bytes() const;

private:
    static constexpr int unknown = -3;

    int discover(int state, Command command);
    void addEntry();
    const NeededCommands* neededFor(const CommandSets& enough);

    World m_world;
    StateSpace m_space{m_world};
    // A column for each fact, because a run reads few facts of many states, and so keeps more of them in the cache.
    std::array<std::vector<int>, searchedCommandCount> m_next;
    std::vector<int> m_truths;
    std::array<std::vector<const NeededCommands*>, 2> m_needed; ///< For each Aim.
    const CommandSurvey& m_survey;
    std::unordered_map<CommandSets, NeededCommands> m_needs; ///< Many states share one.
};

} // namespace mw
