#pragma once

#include "core/level/World.h"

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

    StateTable(const Level& level, int maze);

    /// The next state, `won` or `fell`.
    int after(int state, Command command)
    {
        const int next = m_entries[state].next[static_cast<int>(command)];
        return next == unknown ? discover(state, command) : next;
    }
    /// The tests that hold, as PartialProgram::Statement::tests has them.
    int truths(int state) const { return m_entries[state].truths; }
    qint64 bytes() const { return m_bytes; }

private:
    static constexpr int unknown = -3;
    struct Entry {
        std::array<int, commandNames.spellings.size()> next;
        int truths;
    };
    struct State {
        BotState bot;
        std::vector<int> taken; ///< Sorted cell indexes.
    };
    struct Board {
        const Grid& grid;
        const State& state;
        Cell at(QPoint position) const;
    };

    int discover(int state, Command command);
    int number(State state);

    Grid m_grid;
    std::vector<Entry> m_entries;
    std::vector<State> m_states;
    std::unordered_map<std::u32string, int> m_numbers;
    qint64 m_bytes = 0;
};

} // namespace mw
