#pragma once

#include "core/base/Task.h"
#include "core/smallest/Coverage.h"
#include "core/smallest/NeededCommands.h"
#include "core/smallest/PartialProgram.h"
#include "core/smallest/StateTable.h"

#include <atomic>

namespace mw {

/// One thread's search for a winning program of a given size. It runs a PartialProgram, and chooses only what the run
/// needs to know: a statement when a hole is reached, a test when the candidates disagree, a count when a `repeat`
/// might end.
class Explorer {
public:
    /// What the threads share for one size. Each walks the same first choices, and takes a ticket to go deeper.
    struct Round {
        int blocks = 0;
        /// Whether a `repeat` of an earlier round needed a higher count than is allowed. Only then can two in one do
        /// more than one.
        bool nestsRepeats = false;
        std::atomic<bool> neededHigherCount = false;
        std::atomic<int> nextTicket = 0;
        std::atomic<bool> over = false;
        std::atomic<bool> cutShort = false; ///< Then the round rules nothing out.
    };

    Explorer(const Level& level, const NeededCommands& needed, const Task& task);
    /// Sizes must be asked for in rising order.
    std::optional<Program> search(Round& round);

private:
    struct Frame {
        int statement;
        int parent;
        int landmark;  ///< An earlier state, to notice a cycle by; for a call, the state that it began in.
        int depth = 0; ///< Of calls.
        int previous =
            StateTable::start; ///< The state that this pass began in: a bot that is stuck is noticed at once.
        int pass = 0;
        int landmarkPass = 0;
        int period = 0; ///< In passes, once the states are known to recur from landmarkPass on.
    };
    struct Cursor {
        int slot = PartialProgram::mainSlot;
        int frame = -1;
        int state = StateTable::start;
        int maze = 0;
        int steps = 0;
        unsigned owedCommands = 0; ///< Those that this maze needs from here on, and that no statement still to run has.
        int nextSurvey = 0;        ///< The step at which the program is next put to its Coverage.
    };
    struct Visit {
        int blocks = std::numeric_limits<int>::max();
        int round = 0;
    };

    template <class Choose>
    void fork(Cursor cursor, const Choose& choose);
    void run(Cursor cursor);
    bool begin(Cursor& cursor, int index);
    bool endBlock(Cursor& cursor);
    bool endRepeatPass(Cursor& cursor);
    template <class OnFalse>
    bool test(const Cursor& cursor, int index, const OnFalse& onFalse);
    bool fill(Cursor& cursor);
    void tryStatements(const Cursor& cursor);
    void tryStatement(const Cursor& cursor, const PartialProgram::Statement& statement,
                      int next = PartialProgram::hole);
    bool isRedundant(int slot, Command command) const;
    bool isForeverNeedless(int slot) const;
    int whatFollowsLoop(const Cursor& cursor, LineKind loop) const;
    bool isHopeless(Cursor& cursor);
    bool isInLoopBeforeGap(const Cursor& cursor) const;
    bool isBackAtStartOfForever(const Cursor& cursor) const;
    bool isWhileNeedless(const Cursor& cursor) const;
    unsigned commandsNeededFrom(const Cursor& cursor) const;
    bool wasReachedAsCheaply(const Cursor& cursor);
    bool mayRunAgain(int frame, int maze) const { return frame >= 0 || maze + 1 < static_cast<int>(m_tables.size()); }
    void enter(Cursor& cursor, int index, int slot);
    void leave(Cursor& cursor);
    Frame& newFrame();
    Frame& ownFrame(Cursor& cursor);
    void accept();
    bool poll();

    const Level& m_level;
    const Task& m_task;
    std::vector<std::unique_ptr<StateTable>> m_tables;
    std::vector<std::unique_ptr<Coverage>> m_coverages;
    QList<Command> m_commands;
    NeededCommands m_needed;
    int m_tests = 0;
    Round* m_round = nullptr;
    PartialProgram m_program;
    std::vector<Frame> m_frames; ///< Of loops and calls. Only the first `m_frameCount` are in use.
    int m_frameCount = 0;
    int m_sharedFrames = 0; ///< Those below this belong to an earlier fork too, and are copied before a change.
    std::vector<Visit> m_visits;
    int m_ticket = 0;
    int m_ticketsSeen = 0;
    unsigned m_work = 0;
    std::optional<Program> m_found;
};

template <class Choose>
void Explorer::fork(Cursor cursor, const Choose& choose)
{
    const PartialProgram::Mark mark = m_program.mark();
    const int frames = m_frameCount;
    const int shared = std::exchange(m_sharedFrames, frames);
    choose(cursor);
    run(cursor);
    m_frameCount = frames;
    m_sharedFrames = shared;
    m_program.rewind(mark);
}

} // namespace mw
