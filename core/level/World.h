#pragma once

#include "core/level/Level.h"
#include "core/level/StepEvent.h"
#include "core/rules/Condition.h"

namespace mw {

/// Equal for two states of one maze's cells exactly when the cells are, however they came to be so. At 128 bits, an
/// equal value by chance is not to be met with.
using CellsHash = std::array<std::uint64_t, 2>;

/// A maze in play. It owns a snapshot of the cells, so play never alters the level.
class World {
public:
    World() = default;
    explicit World(const Level& level, int maze = 0);

    const Grid& grid() const { return m_grid; }
    Board board(const Overlay* overlay = nullptr) const { return {m_grid, m_portals, overlay}; }
    const BotState& bot() const { return m_bot; }
    const BotState& startState() const { return m_start; }
    const CellsHash& cellsHash() const { return m_hash; }

    StepResult execute(Command command)
    {
        StepResult result = step(board(), m_bot, command);
        for (const CellEdit& edit : std::as_const(result.edits))
            apply(edit);
        return result;
    }
    /// What the command would do.
    StepEvent foresee(Command command) const;
    bool test(Condition condition) const { return holds(board(), m_bot, condition); }

    /// That bot once its run has ended without a win.
    BotState returned(BotState bot) const;
    void returnToCheckpoint() { m_bot = returned(m_bot); }
    void place(QPoint position, Direction facing);
    /// Goes to another moment of the game, to which these edits lead.
    void change(const CellEdits& edits, const BotState& bot);

    /// What has happened to the cells since the level began, or since `takeEdits` was last called.
    const CellEdits& edits() const { return m_edits; }
    CellEdits takeEdits();

    bool operator==(const World& other) const { return m_bot == other.m_bot && m_grid == other.m_grid; }

private:
    void apply(const CellEdit& edit);

    Grid m_grid;
    Portals m_portals;
    BotState m_start;
    BotState m_bot;
    CellsHash m_hash{};
    CellEdits m_edits;
    qsizetype m_netEditCount = 0; ///< When the list was last shortened.
};

} // namespace mw
