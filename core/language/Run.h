#pragma once

#include "core/base/Task.h"
#include "core/language/Machine.h"

namespace mw {

/// One run of a program, worked out to its end, and a position in it that can be moved both ways.
/// Positions count steps: commands, calls, assignments, tests and passes of loops.
class Run {
public:
    Run(World start, const Program& program);

    /// Works out that many more steps, and tells whether the end is known. The rest of this class needs the end.
    bool measure(int steps);

    int length() const { return m_scout.steps(); }
    int commandCount() const { return m_scout.commands(); }
    Outcome outcome() const { return m_scout.outcome().value_or(Outcome::Finished); }

    /// As the run ends.
    const Machine& finalMachine() const { return m_scout; }

    int position() const { return m_machine.steps(); }
    bool atEnd() const { return position() == length(); }
    const World& world() const { return m_world; }
    const Machine& machine() const { return m_machine; }

    /// What the run has done to the cells, up to its position.
    CellEdits editsSoFar() const;

    void seek(int target);
    /// Does one step, and tells what the bot did if that was a command.
    std::optional<StepEvent> advance();

private:
    struct Keyframe {
        Machine machine;
        BotState bot;
        CellEdits edits; ///< Since the keyframe before.
    };

    void goToKeyframe(std::size_t index);

    World m_world;
    Machine m_machine;
    World m_scoutWorld;
    Machine m_scout;
    std::vector<Keyframe> m_keyframes;
    std::size_t m_base = 0; ///< The keyframe since which m_world lists its edits.
};

struct RunReport {
    Outcome outcome = Outcome::Finished;
    int commands = 0;
    BotState bot; ///< As the run ended, before any return.
    int maze = 0; ///< The first maze that the program fails, or the first of all where it wins each.
    Mishap mishap = Mishap::None;
    int mishapLine = 0;

    /// "line 3: a number was divided by zero", where the outcome is Error.
    QString errorText() const { return errorAt(mishapLine, describe(mishap)).message(); }
};

/// Runs from the start on each maze of the level. A stopped task gives Endless.
RunReport runProgram(const Level& level, const Program& program, const Task& task = {});

} // namespace mw
