#pragma once

#include "core/solver/Guide.h"
#include "core/solver/StateSpace.h"

#include <deque>

namespace mw {

/// Tells which states can still be won in any number of runs, each of which may end in a return to the checkpoint.
/// What one answer has shown makes the next quicker.
class Winnability {
public:
    enum class Verdict : std::uint8_t { Unknown, Winnable, Lost };

    /// The world and the task must outlive this.
    Winnability(const World& world, CommandSet commands, const Task& task);
    Q_DISABLE_COPY_MOVE(Winnability)

    /// False where no play can change whether the world can be won.
    bool mayChange() const { return !m_terrain.canRetraceEveryStep() || m_terrain.canRunOutOfAmmo(); }
    StateSpace& space() { return m_space; }
    /// All that can make a difference.
    const QList<Command>& commands() const { return m_commands; }
    bool isOutOfRoom() const;

    /// Takes note of a route that wins from state 0.
    void learn(const QList<Command>& route);
    /// Unknown where the search grew too large, or the task was stopped.
    Verdict judge(int state);

private:
    struct Notes {
        Verdict verdict = Verdict::Unknown;
        int search = 0;  ///< The last that met the state.
        int parent = -1; ///< In that search.
    };

    Notes& notesOf(int state);
    Verdict judgeInOneRun(int state);
    Verdict search(int from);
    QVarLengthArray<int, commandCount + 1> successors(int state);
    int remaining(int state);

    Terrain m_terrain;
    const Task& m_task;
    StateSpace m_space;
    QList<Command> m_commands;
    std::optional<Guide> m_guide;
    std::deque<Outlook> m_outlooks;
    std::deque<Notes> m_notes;
    int m_searches = 0;
};

inline Winnability::Verdict judgeWinnability(const World& world, CommandSet commands, const Task& task)
{
    return Winnability(world, commands, task).judge(0);
}

} // namespace mw
