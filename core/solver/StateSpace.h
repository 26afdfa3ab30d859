#pragma once

#include "core/solver/Layouts.h"

#include <QHash>

namespace mw {

/// Numbers the states that play can be in: the bot, and every cell that differs from the world that it began in. It
/// knows nothing of any tile or command, and asks the rules. State 0 is that world, which must outlive this.
class StateSpace {
public:
    explicit StateSpace(const World& world, Layouts::Span span = Layouts::Span::OneRun);

    /// For a maze where the way that the bot faces never matters. Each later state faces as the first does.
    void ignoreFacing() { m_ignoresFacing = true; }

    int count() const { return static_cast<int>(m_states.size()); }
    const Layouts& layouts() const { return m_layouts; }
    int layoutOf(int state) const { return m_states[state].layout; }
    BotState bot(int state) const;
    Board board(int state) const { return m_world.board(&m_layouts[layoutOf(state)].cells); }
    World world(int state) const;

    /// A state that is new gets the next number.
    int after(int state, Command command);
    /// After the run has ended, and the bot has gone back to its checkpoint.
    int afterReturn(int state);
    qint64 bytes() const;

private:
    struct State {
        int layout;
        std::int16_t x, y;
        Direction facing;
    };

    int number(int layout, const BotState& bot);

    const World& m_world;
    Layouts m_layouts;
    bool m_ignoresFacing = false;
    std::vector<State> m_states;
    QHash<std::uint64_t, int> m_numbers;
};

} // namespace mw
