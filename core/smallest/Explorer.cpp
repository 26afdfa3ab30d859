#include "core/smallest/Explorer.h"

#include "core/base/Bits.h"
#include "core/base/Limits.h"
#include "core/language/Run.h"
#include "core/solver/Understanding.h"

#include <numeric>

namespace mw {
namespace {

constexpr int stepsBetweenSurveys = 2000;

/// Under these rules no breakable wall or pit ever appears, so without one there is nothing to shoot, jump or test for.
constexpr Understanding absenceUnderstanding = firstRules;

} // namespace

Explorer::Explorer(const Level& level, const NeededCommands& needed, const Task& task)
    : m_level(level), m_task(task), m_needed(needed)
{
    bool breakables = !absenceUnderstanding.covers(level);
    bool pits = breakables;
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        m_tables.push_back(std::make_unique<StateTable>(level, maze));
        m_coverages.push_back(Coverage::of(level, maze));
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

bool Explorer::poll()
{
    qint64 bytes = 0;
    for (const auto& table : m_tables)
        bytes += table->bytes();
    for (const auto& coverage : m_coverages)
        bytes += coverage ? coverage->bytes() : 0;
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
            const bool isFinal = index == PartialProgram::end || m_program.blocks() == m_round->blocks;
            going = (isFinal || fill(cursor)) && endBlock(cursor);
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

Explorer::Frame& Explorer::newFrame()
{
    if (m_frameCount == std::ssize(m_frames))
        m_frames.emplace_back();
    return m_frames[m_frameCount++];
}

void Explorer::enter(Cursor& cursor, int index, int slot)
{
    const int depth =
        (cursor.frame < 0 ? 0 : m_frames[cursor.frame].depth) + (m_program[index].kind == LineKind::Call ? 1 : 0);
    Frame& frame = newFrame();
    frame = {index, cursor.frame, cursor.state, depth, cursor.state};
    cursor.frame = m_frameCount - 1;
    cursor.slot = slot;
}

void Explorer::leave(Cursor& cursor)
{
    const int left = std::exchange(cursor.frame, m_frames[cursor.frame].parent);
    cursor.slot = PartialProgram::nextSlot(m_frames[left].statement);
    if (left >= m_sharedFrames)
        m_frameCount = left;
}

Explorer::Frame& Explorer::ownFrame(Cursor& cursor)
{
    if (cursor.frame < m_sharedFrames) {
        Frame& copy = newFrame();
        copy = m_frames[cursor.frame];
        cursor.frame = m_frameCount - 1;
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
        return m_frames[cursor.frame].depth <= limits::callDepth;
    }
    const bool isIf = statement.kind == LineKind::If;
    const int skipTo = isIf ? PartialProgram::elseSlot(index) : PartialProgram::nextSlot(index);
    if (statement.tests != 0 && !test(cursor, index, [skipTo](Cursor& skipping) { skipping.slot = skipTo; }))
        cursor.slot = skipTo;
    else if (isIf)
        cursor.slot = PartialProgram::bodySlot(index);
    else
        enter(cursor, index, PartialProgram::bodySlot(index));
    return true;
}

bool Explorer::endBlock(Cursor& cursor)
{
    const int index = m_program.ownerOf(cursor.slot);
    if (index == PartialProgram::noOwner) {
        const bool returns = cursor.frame >= 0;
        if (returns)
            leave(cursor);
        return returns;
    }
    const LineKind kind = m_program[index].kind;
    if (kind == LineKind::If) {
        cursor.slot = PartialProgram::nextSlot(index);
        return true;
    }
    ++cursor.steps;
    ++ownFrame(cursor).pass;
    cursor.slot = PartialProgram::bodySlot(index);
    if (kind == LineKind::Repeat)
        return !isHopeless(cursor) && endRepeatPass(cursor);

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
    } else if (frame.period == 0 && isPowerOfTwo(frame.pass)) {
        frame.landmark = cursor.state;
        frame.landmarkPass = frame.pass;
    }
    if (frame.period != 0 && frame.pass < loop.count)
        frame.pass += (loop.count - frame.pass) / frame.period * frame.period;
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
    if (loop.count + std::max<qint64>(stride, loop.stride) > limits::repeatCount) {
        m_round->neededHigherCount = true;
        if (loop.stride == 1 && frame.period == 0) // A `while` that it stands in for has no such limit.
            m_round->cutShort = true;
    }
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

/// Most runs end sooner than a survey would, so only one that goes on is surveyed, and again as its tests narrow.
bool Explorer::isHopeless(Cursor& cursor)
{
    if (cursor.steps < cursor.nextSurvey || m_program.blocks() < m_round->blocks || !m_coverages[cursor.maze])
        return false;
    cursor.nextSurvey = cursor.steps + stepsBetweenSurveys;
    return !m_coverages[cursor.maze]->mayWin(m_program);
}

} // namespace mw
