#pragma once

#include "core/base/Task.h"
#include "core/smallest/Coverage.h"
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

    /// There is a survey for each maze that is played.
    Explorer(const Level& level, const std::vector<CommandSurvey>& surveys, const Task& task);
    /// Sizes must be asked for in rising order.
    std::optional<Program> search(Round& round);

private:
    static constexpr int none = -1;
    /// A loop or a call that is under way.
    struct Frame {
        int statement = none;
        int parent = none; ///< The place in `m_frames` of the frame around it.
        int depth = 0;     ///< Of calls.
        /// An earlier state, to notice a cycle by; for a call, the state that it began in.
        int landmark = StateTable::start;
        /// The state that this pass began in: a bot that is stuck is noticed at once.
        int previous = StateTable::start;
        int pass = 0;
        int landmarkPass = 0;
        int period = 0; ///< In passes, once the states are known to recur from landmarkPass on.
    };
    /// What the rest of a run has to work with.
    struct Means {
        CommandSet commands; ///< Of the statements that may still run.
        int spareBlocks = 0;
        StateTable::Aim aim = StateTable::Aim::Win;
    };
    struct Cursor {
        StateTable* table = nullptr;
        int maze = 0;
        int state = StateTable::start;
        int slot = PartialProgram::mainSlot;
        Frame frame;
        int passes = 0;     ///< Of all loops, with the calls.
        int nextSurvey = 0; ///< The pass at which the program is next put to its Coverage.
        int passEnds = 0;   ///< How many of `m_passEnds` belong to this run.
        Means means;
    };
    /// Where a pass of a `forever` has ended.
    struct PassEnd {
        int state;
        int statement;
        int maze;

        bool operator==(const PassEnd&) const = default;
    };
    struct Visit {
        int blocks = std::numeric_limits<int>::max();
        int round = 0;
    };

    template <class Choose>
    void fork(const Cursor& from, const Choose& choose);
    void run(Cursor& cursor);
    bool execute(Cursor& cursor, int index);
    bool goToNextMaze(Cursor& cursor);
    bool call(Cursor& cursor, int index);
    bool countPass(Cursor& cursor);
    bool begin(Cursor& cursor, int index);
    bool endBlock(Cursor& cursor);
    bool endRepeatPass(Cursor& cursor);
    bool notePassEnd(Cursor& cursor, int index);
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
    static bool fallsShort(const Cursor& cursor, const Means& means)
    {
        return cursor.table->needed(cursor.state, means.aim).lackedBy(means.commands) > means.spareBlocks;
    }
    bool wasReachedAsCheaply(const Cursor& cursor);
    bool mayRunAgain(const Cursor& cursor) const
    {
        return cursor.frame.statement != none || cursor.maze + 1 < std::ssize(m_tables);
    }
    void enter(Cursor& cursor, int index, int slot);
    void leave(Cursor& cursor);
    void accept();
    bool mayGoOn() { return (++m_work & 0x3FFF) != 0 || poll(); }
    bool poll();

    const Level& m_level;
    const Task& m_task;
    std::vector<std::unique_ptr<StateTable>> m_tables;
    std::vector<std::unique_ptr<Coverage>> m_coverages;
    QList<Command> m_commands;
    NeededCommands m_needed; ///< To win every maze.
    int m_tests = 0;
    Round* m_round = nullptr;
    PartialProgram m_program;
    std::vector<Frame> m_frames; ///< Those around the cursor's. Only the first `m_frameCount` are in use.
    int m_frameCount = 0;
    int m_sharedFrames = 0; ///< Those below this belong to an earlier fork too.
    std::vector<PassEnd> m_passEnds;
    std::vector<int> m_passEndOfState; ///< A place in `m_passEnds`, which may have been given to another since.
    std::vector<Visit> m_visits;
    int m_ticket = 0;
    int m_ticketsSeen = 0;
    unsigned m_work = 0;
    std::optional<Program> m_found;
};

template <class Choose>
void Explorer::fork(const Cursor& from, const Choose& choose)
{
    Cursor cursor = from;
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
