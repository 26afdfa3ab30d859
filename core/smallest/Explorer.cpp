#include "core/smallest/Explorer.h"

#include "core/base/Bits.h"
#include "core/base/Limits.h"
#include "core/language/Run.h"
#include "core/smallest/NeededCommands.h"
#include "core/solver/Understanding.h"

#include <numeric>

namespace mw {
namespace {

constexpr int ticketBlocks = 3;

/// Under these rules no breakable wall or pit ever appears, so without one there is nothing to shoot, jump or test for.
constexpr Understanding absenceUnderstanding = firstRules;

bool isTurn(Command command)
{
    return command == Command::TurnLeft || command == Command::TurnRight;
}

} // namespace

Explorer::Explorer(const Level& level, const Task& task)
    : m_level(level), m_task(task), m_lacking(commandsLacking(level))
{
    bool breakables = !absenceUnderstanding.covers(level);
    bool pits = breakables;
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        m_tables.push_back(std::make_unique<StateTable>(level, maze));
        breakables |= level.mazes[maze].grid.find(Tile::Breakable).has_value();
        pits |= level.mazes[maze].grid.find(Tile::Pit).has_value();
    }
    CommandSet useful = level.commands;
    useful.set(Command::Shoot, breakables && useful.has(Command::Shoot));
    useful.set(Command::Jump, pits && useful.has(Command::Jump));
    m_commands = membersOf(useful, commandNames);
    // A test for a tile that is not there never changes. Its one use is to make a `while` that goes on for ever.
    const bool needsConstantTests = !level.controls.has(Control::Forever);
    for (const Condition condition : membersOf(level.conditions, conditionNames)) {
        const bool isConstant =
            (condition == Condition::BreakableAhead && !breakables) || (condition == Condition::PitAhead && !pits);
        if (!isConstant || needsConstantTests)
            m_tests |= 3 << 2 * static_cast<int>(condition);
    }
}

std::optional<Program> Explorer::search(Round& round)
{
    m_round = &round;
    m_ticket = round.nextTicket++;
    m_ticketsSeen = 0;
    fork({}, [](Cursor&) {});
    return std::exchange(m_found, {});
}

template <class Choose>
void Explorer::fork(Cursor cursor, const Choose& choose)
{
    const PartialProgram::Mark mark = m_program.mark();
    const int frames = static_cast<int>(m_frames.size());
    const int shared = std::exchange(m_sharedFrames, frames);
    choose(cursor);
    run(cursor);
    m_frames.resize(frames);
    m_sharedFrames = shared;
    m_program.rewind(mark);
}

bool Explorer::poll()
{
    qint64 bytes = 0;
    for (const auto& table : m_tables)
        bytes += table->bytes();
    if (m_task.stopped() || bytes > limits::searchBytes / 4) {
        m_round->cutShort = true;
        m_round->over = true;
    }
    return !m_round->over;
}

void Explorer::run(Cursor cursor)
{
    for (bool going = !m_round->over.load(std::memory_order_relaxed); going;) {
        if ((++m_work & 0xFFFF) == 0 && (!poll() || cursor.steps > limits::steps))
            return;
        const int index = m_program.at(cursor.slot);
        if (index < 0) {
            going = (index == PartialProgram::end || fill(cursor)) && endBlock(cursor);
        } else if (m_program[index].kind != LineKind::Command) {
            going = begin(cursor, index);
        } else {
            ++cursor.steps;
            cursor.slot = PartialProgram::nextSlot(index);
            cursor.state = m_tables[cursor.maze]->after(cursor.state, m_program[index].command);
            if (cursor.state == StateTable::won) {
                if (cursor.maze + 1 == static_cast<int>(m_tables.size()))
                    return accept();
                cursor = {.maze = cursor.maze + 1};
            }
            going = cursor.state != StateTable::fell;
        }
    }
}

void Explorer::accept()
{
    const Program program = m_program.toProgram();
    if (runProgram(m_level, program, m_task).outcome != Outcome::Won) {
        m_round->cutShort = true;
        return;
    }
    m_found = program;
    m_round->over = true;
}

void Explorer::enter(Cursor& cursor, int index, int slot)
{
    const int depth =
        (cursor.frame < 0 ? 0 : m_frames[cursor.frame].depth) + (m_program[index].kind == LineKind::Call ? 1 : 0);
    m_frames.push_back({index, cursor.frame, cursor.state, depth, cursor.state});
    cursor.frame = static_cast<int>(m_frames.size()) - 1;
    cursor.slot = slot;
}

void Explorer::leave(Cursor& cursor)
{
    const int left = std::exchange(cursor.frame, m_frames[cursor.frame].parent);
    cursor.slot = PartialProgram::nextSlot(m_frames[left].statement);
    if (left >= m_sharedFrames)
        m_frames.resize(left);
}

Explorer::Frame& Explorer::ownFrame(Cursor& cursor)
{
    if (cursor.frame < m_sharedFrames) {
        m_frames.push_back(Frame(m_frames[cursor.frame]));
        cursor.frame = static_cast<int>(m_frames.size()) - 1;
    }
    return m_frames[cursor.frame];
}

/// Where the tests that are still possible disagree, those that fail go on in a fork.
template <class OnFalse>
bool Explorer::test(const Cursor& cursor, int index, const OnFalse& onFalse)
{
    int& tests = m_program[index].tests;
    const int holding = tests & m_tables[cursor.maze]->truths(cursor.state);
    if (holding != 0 && holding != tests) {
        fork(cursor, [&](Cursor& other) {
            m_program.change(tests, tests & ~holding);
            onFalse(other);
        });
        m_program.change(tests, holding);
    }
    return holding != 0;
}

bool Explorer::begin(Cursor& cursor, int index)
{
    const PartialProgram::Statement& statement = m_program[index];
    if (statement.kind == LineKind::Call) {
        for (int frame = cursor.frame; frame >= 0; frame = m_frames[frame].parent) {
            const PartialProgram::Statement& caller = m_program[m_frames[frame].statement];
            if (m_frames[frame].landmark == cursor.state && caller.kind == LineKind::Call &&
                caller.procedure == statement.procedure)
                return false;
        }
        ++cursor.steps;
        enter(cursor, index, PartialProgram::procedureSlot(statement.procedure));
        return m_frames.back().depth <= limits::callDepth;
    }
    const auto skip = [this, index](Cursor& skipping) {
        if (m_program[index].kind == LineKind::If)
            enter(skipping, index, PartialProgram::elseSlot(index));
        else
            skipping.slot = PartialProgram::nextSlot(index);
    };
    if (statement.tests == 0 || test(cursor, index, skip))
        enter(cursor, index, PartialProgram::bodySlot(index));
    else
        skip(cursor);
    return true;
}

bool Explorer::endBlock(Cursor& cursor)
{
    if (cursor.frame < 0)
        return false;
    const int index = m_frames[cursor.frame].statement;
    const LineKind kind = m_program[index].kind;
    if (kind == LineKind::If || kind == LineKind::Call) {
        leave(cursor);
        return true;
    }
    ++cursor.steps;
    ++ownFrame(cursor).pass;
    cursor.slot = PartialProgram::bodySlot(index);
    if (kind == LineKind::Repeat)
        return endRepeatPass(cursor);

    // Brent's method, as in Machine.
    Frame& frame = m_frames[cursor.frame];
    if (frame.landmark == cursor.state || frame.previous == cursor.state)
        return false;
    frame.previous = cursor.state;
    if (isPowerOfTwo(frame.pass))
        frame.landmark = cursor.state;
    if (kind == LineKind::While && !test(cursor, index, [this](Cursor& other) { leave(other); }))
        leave(cursor);
    return true;
}

// Counts are tried one by one until the states recur. Higher counts then end in the same few states here, but may
// differ when the loop runs again, so each remainder goes on as one candidate.
bool Explorer::endRepeatPass(Cursor& cursor)
{
    Frame& frame = m_frames[cursor.frame];
    PartialProgram::Statement& loop = m_program[frame.statement];
    const bool isStuck = frame.previous == cursor.state;
    frame.previous = cursor.state;
    if (frame.period == 0 && (isStuck || frame.landmark == cursor.state)) {
        frame.period = isStuck ? 1 : frame.pass - frame.landmarkPass;
        frame.landmarkPass = std::max(frame.pass, loop.count);
        frame.pass += std::max(loop.count - frame.pass, 0) / frame.period * frame.period;
    } else if (frame.period == 0 && isPowerOfTwo(frame.pass)) {
        frame.landmark = cursor.state;
        frame.landmarkPass = frame.pass;
    }
    if (frame.pass < loop.count)
        return true;

    if (loop.stride == 0) {
        leave(cursor);
        return true;
    }

    const qint64 stride = frame.period == 0 ? 0 : std::lcm<qint64>(frame.period, loop.stride);
    const bool isLast = frame.period != 0 && frame.pass + loop.stride >= frame.landmarkPass + stride;
    // Where this is the loop's only run, each state that it could still end in has been tried with a lower count.
    const bool runsOnce = frame.parent < 0 && m_tables.size() == 1;
    if (runsOnce && frame.period != 0 && loop.stride == 1 && frame.pass > frame.period + 1)
        return false;
    const auto exit = [&](Cursor& leaving) {
        m_program.change(loop.stride, loop.count + stride > limits::repeatCount ? 0 : static_cast<int>(stride));
        leave(leaving);
    };
    if (isLast || loop.count + loop.stride > limits::repeatCount) {
        exit(cursor);
        return true;
    }
    fork(cursor, exit);
    m_program.change(loop.count, loop.count + loop.stride);
    return true;
}

/// Between two statements of the main block only the state counts, not how it was reached.
bool Explorer::wasReachedAsCheaply(const Cursor& cursor)
{
    if (cursor.frame >= 0 || m_tables.size() > 1 || m_program.procedures() > 0)
        return false;
    if (static_cast<std::size_t>(cursor.state) >= m_visits.size())
        m_visits.resize(cursor.state + 1);
    Visit& visit = m_visits[cursor.state];
    if (visit.blocks < m_program.blocks() || (visit.blocks == m_program.blocks() && visit.round == m_round->blocks))
        return true;
    visit = {m_program.blocks(), m_round->blocks};
    return false;
}

/// Whether a program that is no larger does the same without this pair of commands.
bool Explorer::isRedundant(int slot, Command command) const
{
    const int previous = PartialProgram::before(slot);
    if (previous < 0 || m_program[previous].kind != LineKind::Command)
        return false;
    const Command last = m_program[previous].command;
    if (last == command)
        return m_level.controls.has(Control::Repeat);
    return isTurn(last) && (isTurn(command) || isMove(command));
}

/// Whether the cursor is in the main block's last statement so far, and that is a loop which `forever` could replace.
bool Explorer::isInNeedlessLoop(const Cursor& cursor) const
{
    int frame = cursor.frame;
    if (frame < 0 || !m_level.controls.has(Control::Forever))
        return false;
    while (m_frames[frame].parent >= 0)
        frame = m_frames[frame].parent;
    const int index = m_frames[frame].statement;
    return (m_program[index].kind == LineKind::Repeat || m_program[index].kind == LineKind::While) &&
           m_program.at(PartialProgram::nextSlot(index)) < 0;
}

void Explorer::tryStatement(const Cursor& cursor, const PartialProgram::Statement& statement)
{
    const int added = statement.kind == LineKind::Call && statement.procedure == m_program.procedures() ? 2 : 1;
    const int commands =
        m_program.commands() | (statement.kind == LineKind::Command ? 1 << static_cast<int>(statement.command) : 0);
    if (m_program.blocks() + added + m_lacking[commands] > m_round->blocks)
        return;
    const bool needsTicket = m_program.blocks() < ticketBlocks && m_program.blocks() + added >= ticketBlocks;
    if (needsTicket && m_ticketsSeen++ != m_ticket)
        return;
    fork(cursor, [&](Cursor&) { m_program.place(cursor.slot, statement); });
    if (needsTicket)
        m_ticket = m_round->nextTicket++;
}

/// Tries each statement in the hole, and then ends the block there. False where it may not end there.
bool Explorer::fill(const Cursor& cursor)
{
    if (wasReachedAsCheaply(cursor))
        return false;
    const ControlSet controls = m_level.controls;
    const int owed = m_program.callsOwed();
    // A loop that ends the program must win before it ends, so one block is kept for what would follow it.
    const int kept = m_program.blocks() < m_round->blocks && isInNeedlessLoop(cursor) ? 1 : 0;
    const int spare = m_round->blocks - m_program.blocks() - std::max(owed, kept);
    const LineKind around = cursor.frame < 0 ? LineKind::Def : m_program[m_frames[cursor.frame].statement].kind;
    // What may follow must not depend on the last statement where states are compared.
    const bool repeats = mayRunAgain(cursor.frame, cursor.maze);

    if (spare >= 1) {
        for (const Command command : std::as_const(m_commands)) {
            if (!repeats || !isRedundant(cursor.slot, command))
                tryStatement(cursor, {.command = command});
        }
    }
    if (spare >= 2 || (spare >= 1 && owed > 0)) {
        const int holding = m_tests & m_tables[cursor.maze]->truths(cursor.state);
        if (controls.has(Control::Forever) && around != LineKind::Forever && around != LineKind::Repeat)
            tryStatement(cursor, {.kind = LineKind::Forever});
        if (controls.has(Control::Repeat))
            tryStatement(cursor, {.kind = LineKind::Repeat, .count = 2, .stride = 1});
        if (controls.has(Control::While))
            tryStatement(cursor, {.kind = LineKind::While, .tests = repeats ? m_tests : holding});
        // With `else` free, an `if` may as well hold the first time.
        if (controls.has(Control::If) && repeats)
            tryStatement(cursor, {.kind = LineKind::If, .tests = holding});
    }
    for (int procedure = 0; procedure < m_program.procedures() && spare + owed >= 1 && spare >= 0; ++procedure)
        tryStatement(cursor, {.kind = LineKind::Call, .procedure = procedure});
    // A new procedure takes its `def`, two calls and a body of two blocks. Any call that is owed can be one of those
    // two.
    if (controls.has(Control::Def) && spare >= (owed > 0 ? 3 : 4))
        tryStatement(cursor, {.kind = LineKind::Call, .procedure = m_program.procedures()});

    const bool isEmpty = PartialProgram::before(cursor.slot) < 0;
    if (isEmpty && (around != LineKind::If ||
                    (PartialProgram::isElseSlot(cursor.slot) && m_program.at(cursor.slot - 1) == PartialProgram::end)))
        return false;
    m_program.close(cursor.slot);
    return true;
}

} // namespace mw
