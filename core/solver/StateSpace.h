#pragma once

#include "core/level/World.h"
#include "core/rules/Board.h"
#include "core/rules/BotState.h"
#include "core/rules/CellEdit.h"
#include "core/rules/Command.h"

#include <deque>
#include <unordered_map>

namespace mw {

/// Numbers the states that one run can be in: the bot, and every cell that differs from the world that it began in. It
/// knows nothing of any tile or command, and asks the rules. State 0 is that world, which must outlive this.
class StateSpace {
public:
    explicit StateSpace(const World& world);
    Q_DISABLE_COPY_MOVE(StateSpace)

    int count() const { return static_cast<int>(m_states.size()); }
    const BotState& bot(int state) const { return m_states[state].bot; }
    Board board(int state) const;
    /// A state that is new gets the next number.
    int after(int state, Command command);
    qint64 bytes() const { return m_bytes; }

private:
    struct ChangedCells : Overlay {
        explicit ChangedCells(CellEdits net);
        Tile tileAt(QPoint cell, Tile inGrid) const override;

        CellEdits edits;
    };
    struct State {
        BotState bot;
        int cells = 0; ///< An index into m_cells.

        bool operator==(const State&) const = default;
    };
    struct StateHash {
        std::size_t operator()(const State& state) const;
    };

    int numberCells(CellEdits net);
    int number(const State& state);

    const World& m_world;
    std::deque<ChangedCells> m_cells;
    std::unordered_map<std::u32string, int> m_cellNumbers;
    std::deque<State> m_states;
    std::unordered_map<State, int, StateHash> m_numbers;
    qint64 m_bytes = 0;
};

} // namespace mw
