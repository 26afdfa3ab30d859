#pragma once

#include "core/level/World.h"
#include "core/solver/StateSpace.h"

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
    QPoint position(int state) const { return m_space.bot(state).position; }

    bool hasGem(int state, QPoint cell) const { return tileOf(m_space.board(state).at(cell)) == Tile::Gem; }

    qint64 bytes() const { return m_space.bytes() + std::ssize(m_entries) * static_cast<qint64>(2 * sizeof(Entry)); }

private:
    static constexpr int unknown = -3;
    struct Entry {
        std::array<int, commandCount> next;
        int truths;
    };
    int discover(int state, Command command);
    void addEntry();

    World m_world;
    StateSpace m_space{m_world};
    std::vector<Entry> m_entries;
};

} // namespace mw
