#pragma once

#include "core/language/Calculator.h"
#include "core/language/Compiler.h"
#include "core/level/World.h"

namespace mw {

enum class Outcome : std::uint8_t { Won, Finished, Fell, Endless, Error };

inline constexpr Names<Outcome, 5> outcomeNames{{"won", "finished", "fell", "endless", "error"}};

/// Such a run leaves no trace in the game.
constexpr bool isTakenBack(Outcome outcome)
{
    return outcome == Outcome::Endless || outcome == Outcome::Error;
}

/// The interpreter: a place in a program, the loops and calls that are open there, and the variables.
/// It is a value, so a copy is a point to come back to.
class Machine {
public:
    struct LoopCounter {
        int row;
        int pass;
        int passes; ///< 0 for `forever` and `while`.
    };

    struct OpenCall {
        int row;
        QList<int> arguments; ///< As its parameters now stand.
    };

    explicit Machine(const Program& program);

    /// Goes on until that many steps are done in all, or the run ends. Here an assignment is a step too, so that the
    /// debugger can stop at it.
    void runTo(World& world, int steps);

    /// For going over a run whose length is known: it then ends only where the rules' limits end it.
    void stopWatchingForCycles() { m_watching = false; }

    std::optional<Outcome> outcome() const { return m_outcome; }
    int steps() const { return m_steps; }
    int commands() const { return m_commands; }

    /// The step to come, while the run has not ended.
    const Instruction& next() const { return m_code->instructions[m_address]; }
    /// The step just done; null before the first.
    const Instruction* last() const { return m_lastAddress < 0 ? nullptr : &m_code->instructions[m_lastAddress]; }
    /// The row and value of the condition tested last; the row is -1 before any.
    std::pair<int, bool> lastTest() const { return {m_testRow, m_testValue}; }
    /// Outermost first.
    QList<LoopCounter> loops() const;
    /// Innermost first, and no more than that many.
    QList<OpenCall> calls(int most) const;
    int callDepth() const { return m_callDepth; }
    const QList<Variables::Variable>& variables() const { return m_code->variables; }
    /// In the order of `variables`.
    const QList<int>& values() const { return m_values; }
    /// Where the outcome is Error: why, and in which row.
    Mishap mishap() const { return m_mishap; }
    int mishapRow() const { return m_code->instructions[m_mishapAddress].row; }

private:
    /// The state at the end of an earlier pass. Meeting it again proves that the passes between will recur.
    struct Landmark {
        BotState bot;
        std::optional<CellsHash> cells;
        std::vector<int> values;
        int steps = 0;
        int assignments = 0;
        int commands = 0;
        int pass = 0;
    };

    struct Frame {
        Frame(int opener, int passesInAll) : address(opener), passes(passesInAll) {}

        int address; ///< Of the instruction that opened the call or the loop.
        int passes;
        int pass = 0;
    };

    void setLandmark(Landmark& landmark, const World& world, int pass) const;
    bool isAt(const Landmark& landmark, const World& world) const;
    int safeSteps() const;
    bool isOutOfSteps(const Instruction& instruction) const;
    int valueOf(int term, const World& world);
    void passArguments(const Bytecode::Arguments& arguments, const World& world);
    void skipRecurringPasses(const World& world, int stepLimit);
    bool hasCycled(const World& world);

    std::shared_ptr<const Bytecode> m_code;
    std::vector<Frame> m_frames;
    /// For each `repeat` among the frames that is past its first pass. They are kept apart so that a call stays cheap.
    std::vector<Landmark> m_landmarks;
    QList<int> m_values;
    /// A parameter has one place among the values. Each call puts what was there aside, and its return puts it back.
    std::vector<int> m_setAside;
    int m_address = 0;
    int m_lastAddress = -1;
    int m_callDepth = 0;
    int m_steps = 0;
    int m_assignments = 0;
    int m_commands = 0;
    int m_testRow = -1;
    bool m_testValue = false;
    std::optional<Outcome> m_outcome;
    Mishap m_mishap = Mishap::None;
    int m_mishapAddress = 0;

    bool m_watching = true;
    int m_laps = 0;
    int m_watchedAddress = -1;
    Landmark m_watched;
    std::vector<Frame> m_watchedFrames;
    std::vector<int> m_watchedSetAside;
};

} // namespace mw
