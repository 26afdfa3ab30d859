#pragma once

#include "core/language/Compiler.h"
#include "core/level/World.h"

namespace mw {

enum class Outcome : std::uint8_t { Won, Finished, Fell, Endless };

inline constexpr Names<Outcome, 4> outcomeNames{{"won", "finished", "fell", "endless"}};

/// The interpreter: a place in a program, and the loops and calls that are open there.
/// It is a value, so a copy is a point to come back to.
class Machine {
public:
    struct LoopCounter {
        int row;
        int pass;
        int passes; ///< 0 for `forever` and `while`.
    };

    explicit Machine(const Program& program);

    /// Goes on until that many steps are done in all, or the run ends.
    void runTo(World& world, int steps);

    /// For going over a run whose length is known: it then ends only where the rules' limits end it.
    void stopWatchingForCycles() { m_watching = false; }

    std::optional<Outcome> outcome() const { return m_outcome; }
    int steps() const { return m_steps; }
    int commands() const { return m_commands; }

    /// The step to come, while the run has not ended.
    const Instruction& next() const { return (*m_code)[m_address]; }
    /// The step just done; null before the first.
    const Instruction* last() const { return m_lastAddress < 0 ? nullptr : &(*m_code)[m_lastAddress]; }
    /// The row and value of the condition tested last; the row is -1 before any.
    std::pair<int, bool> lastTest() const { return {m_testRow, m_testValue}; }
    /// Outermost first.
    QList<LoopCounter> loops() const;

private:
    /// The state at the end of an earlier pass. Meeting it again proves that the passes between will recur.
    struct Landmark {
        BotState bot;
        std::optional<CellsHash> cells;
        int steps = 0;
        int commands = 0;
        int pass = 0;

        bool matches(const World& world) const { return bot == world.bot() && cells == world.cellsHash(); }
    };

    struct Frame {
        int address; ///< Of the Call or EnterLoop.
        int passes = 0;
        int pass = 0;
        Landmark landmark;
    };

    Landmark landmarkOf(const World& world, int pass) const
    {
        return {world.bot(), world.cellsHash(), m_steps, m_commands, pass};
    }
    void skipRecurringPasses(const World& world, Frame& frame, int stepLimit);
    bool hasCycled(const World& world);

    std::shared_ptr<const Bytecode> m_code;
    std::vector<Frame> m_frames;
    int m_address = 0;
    int m_lastAddress = -1;
    int m_callDepth = 0;
    int m_steps = 0;
    int m_commands = 0;
    int m_testRow = -1;
    bool m_testValue = false;
    std::optional<Outcome> m_outcome;

    bool m_watching = true;
    int m_laps = 0;
    int m_watchedAddress = -1;
    Landmark m_watched;
    std::vector<Frame> m_watchedFrames;
};

} // namespace mw
