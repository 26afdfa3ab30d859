#pragma once

#include "core/level/Level.h"
#include "core/rules/Rules.h"

namespace mw {

/// A tile that was shot or collected.
struct Taken {
    QPoint position;
    Tile tile = Tile::Floor;

    bool operator==(const Taken&) const = default;
};

/// One command as it was carried out: all that an animation, a log or a screen reader needs.
struct StepEvent {
    Command command = Command::Forward;
    StepResult result;
    BotState before;
    BotState after;
};

/// "moveRight: took the red key at 3,4"
QString describe(const StepEvent& event);

/// A maze in play. It owns a snapshot of the cells, so play never alters the level.
class World {
public:
    World() = default;
    explicit World(const Level& level, int maze = 0);

    const Grid& grid() const { return m_grid; }
    const BotState& bot() const { return m_bot; }
    /// Oldest first.
    const QList<Taken>& taken() const { return m_taken; }
    const BotState& startState() const { return m_start; }

    StepResult execute(Command command)
    {
        const StepResult result = step(m_grid, m_bot, command);
        if (result.taken != Tile::Floor)
            take({result.target, result.taken});
        return result;
    }
    StepEvent perform(Command command);
    bool test(Condition condition) const { return holds(m_grid, m_bot, condition); }

    void returnToCheckpoint();

    /// Goes to another moment of one game, in which the first `takenCount` of `history` were gone.
    void restore(const BotState& bot, const QList<Taken>& history, qsizetype takenCount);
    void place(QPoint position, Direction facing);

    bool operator==(const World&) const = default;

private:
    void take(Taken taken);

    Grid m_grid;
    BotState m_start;
    BotState m_bot;
    QList<Taken> m_taken;
};

} // namespace mw
