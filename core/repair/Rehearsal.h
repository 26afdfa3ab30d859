#pragma once

#include "core/language/Machine.h"
#include "core/language/Program.h"
#include "core/level/World.h"

namespace mw {

/// Runs one program after another on a level's mazes, as quickly as the engine can. It belongs to one thread.
class Rehearsal {
public:
    /// The states that a run passes through, less any round that it goes.
    using Way = std::vector<std::pair<QPoint, CellsHash>>;
    struct Record {
        std::vector<Way> ways; ///< One for each maze.
        qint64 commands = 0;
    };

    /// A run that takes more steps than `stepLimit` counts as lost.
    Rehearsal(QList<World> starts, int stepLimit) : m_worlds(std::move(starts)), m_stepLimit(stepLimit) {}

    bool wins(const Program& program);
    /// For the gap above each row, and for the end: whether the run may get there, on the first maze that it loses.
    std::vector<bool> reachedPlaces(const Program& program);
    Record record(const Program& program);

    /// The steps and lines that it has gone through since this was last asked.
    qint64 takeWork() { return std::exchange(m_work, 0); }

private:
    /// Runs a step at a time, and puts the world back. Tells whether the run won.
    bool follow(Machine machine, World& world, const std::function<void(const Machine&)>& afterStep);
    void putBack(World& world, const BotState& bot, const Machine& machine);

    QList<World> m_worlds;
    int m_stepLimit;
    qsizetype m_hardest = 0; ///< The maze that was lost last, which is likely to be lost again.
    qint64 m_work = 0;
};

} // namespace mw
