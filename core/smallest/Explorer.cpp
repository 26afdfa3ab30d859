#include "core/smallest/Explorer.h"

#include "core/base/Bits.h"
#include "core/base/Limits.h"
#include "core/language/Run.h"
#include "core/solver/Understanding.h"

#include <numeric>

namespace mw {
namespace {

constexpr int passesBetweenSurveys = 800;

/// Under these rules no breakable wall or pit ever appears, so without one there is nothing to shoot, jump or test for.
constexpr Understanding absenceUnderstanding = firstRules;

CommandSets setsToWinEveryMaze(const Level& level, const std::vector<CommandSurvey>& surveys)
{
    CommandSets sets = CommandSets().set();
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        const World world(level, maze);
        sets &= surveys[maze].prospectsOf(world.board(), world.bot()).toWin;
    }
    return sets;
}

} // namespace

Explorer::Explorer(const Level& level, const std::vector<CommandSurvey>& surveys, const Task& task)
    : m_level(level), m_task(task), m_needed(setsToWinEveryMaze(level, surveys))
{
    bool breakables = !absenceUnderstanding.covers(level);
    bool pits = breakables;
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        m_tables.push_back(std::make_unique<StateTable>(level, maze, surveys[maze]));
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
    fork({m_tables.front().get()}, [](Cursor&) {});
    return std::exchange(m_found, {});
}

[[gnu::noinline]] bool Explorer::poll()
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

// A search spends nine tenths of its time here, so all that a step needs is compiled into this one function.
[[gnu::flatten]] void Explorer::run(Cursor& cursor)
{
    for (bool going = !m_round->over.load(std::memory_order_relaxed); going;) {
        const int index = m_program.at(cursor.slot);
        if (index < 0) {
            const bool isFinal = index == PartialProgram::end || m_program.blocks() == m_round->blocks;
            going = (isFinal || fill(cursor)) && endBlock(cursor);
        } else if (m_program[index].kind == LineKind::Command) {
            going = execute(cursor, index);
        } else {
            going = begin(cursor, index);
        }
    }
}

bool Explorer::execute(Cursor& cursor, int index)
{
    cursor.slot = PartialProgram::nextSlot(index);
    cursor.state = cursor.table->after(cursor.state, m_program[index].command);
    if (cursor.state < 0)
        return cursor.state == StateTable::won && goToNextMaze(cursor);
    return true;
}

/// False after the last one.
[[gnu::noinline]] bool Explorer::goToNextMaze(Cursor& cursor)
{
    const int maze = cursor.maze + 1;
    if (maze == std::ssize(m_tables)) {
        accept();
        return false;
    }
    cursor = {.table = m_tables[maze].get(),
              .maze = maze,
              .passEnds = cursor.passEnds,
              .means = {m_program.commands(), m_round->blocks - m_program.blocks()}};
    return true;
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
    if (m_frameCount == std::ssize(m_frames))
        m_frames.emplace_back();
    m_frames[m_frameCount] = cursor.frame;
    cursor.frame = {index, m_frameCount++, cursor.frame.depth, cursor.state, cursor.state};
    cursor.slot = slot;
}

void Explorer::leave(Cursor& cursor)
{
    cursor.slot = PartialProgram::nextSlot(cursor.frame.statement);
    m_frameCount = std::max(cursor.frame.parent, m_sharedFrames);
    cursor.frame = m_frames[cursor.frame.parent];
}

/// Each pass and each call is at least one step of a real run, so none is cut off sooner than the engine would.
bool Explorer::countPass(Cursor& cursor)
{
    return ++cursor.passes <= limits::steps && mayGoOn();
}

/// Where the tests that are still possible disagree, those that fail go on in a fork.
template <class OnFalse>
bool Explorer::test(const Cursor& cursor, int index, const OnFalse& onFalse)
{
    int& tests = m_program[index].tests;
    const int holding = tests & cursor.table->truths(cursor.state);
    if (holding != 0 && holding != tests) {
        fork(cursor, [&](Cursor& other) {
            m_program.change(tests, tests & ~holding);
            onFalse(other);
        });
        m_program.change(tests, holding);
    }
    return holding != 0;
}

bool Explorer::call(Cursor& cursor, int index)
{
    const int procedure = m_program[index].procedure;
    for (const Frame* frame = &cursor.frame; frame->statement != none; frame = &m_frames[frame->parent]) {
        const PartialProgram::Statement& caller = m_program[frame->statement];
        if (frame->landmark == cursor.state && caller.kind == LineKind::Call && caller.procedure == procedure)
            return false;
    }
    enter(cursor, index, PartialProgram::procedureSlot(procedure));
    return ++cursor.frame.depth <= limits::callDepth && countPass(cursor);
}

bool Explorer::begin(Cursor& cursor, int index)
{
    const PartialProgram::Statement& statement = m_program[index];
    if (statement.kind == LineKind::Call)
        return call(cursor, index);
    const bool isIf = statement.kind == LineKind::If;
    const int skipTo = isIf ? PartialProgram::elseSlot(index) : PartialProgram::nextSlot(index);
    if (statement.tests != 0 && !test(cursor, index, [skipTo](Cursor& skipping) { skipping.slot = skipTo; }))
        cursor.slot = skipTo;
    else if (isIf)
        cursor.slot = PartialProgram::bodySlot(index);
    else
        enter(cursor, index, PartialProgram::bodySlot(index));
    return statement.kind != LineKind::Forever || notePassEnd(cursor, index);
}

bool Explorer::endBlock(Cursor& cursor)
{
    const int index = m_program.ownerOf(cursor.slot);
    if (index == PartialProgram::noOwner) {
        const bool returns = cursor.frame.statement != none;
        if (returns)
            leave(cursor);
        return returns;
    }
    const LineKind kind = m_program[index].kind;
    if (kind == LineKind::If) {
        cursor.slot = PartialProgram::nextSlot(index);
        return true;
    }
    if (!countPass(cursor) || fallsShort(cursor, cursor.means))
        return false;
    Frame& frame = cursor.frame;
    ++frame.pass;
    cursor.slot = PartialProgram::bodySlot(index);
    if (kind == LineKind::Repeat)
        return !isHopeless(cursor) && endRepeatPass(cursor);

    if (kind == LineKind::Forever) {
        frame.previous = cursor.state;
        return notePassEnd(cursor, index);
    }

    // Brent's method, as in Machine.
    if (frame.landmark == cursor.state || frame.previous == cursor.state)
        return false;
    frame.previous = cursor.state;
    if (isPowerOfTwo(frame.pass))
        frame.landmark = cursor.state;
    if (!test(cursor, index, [this](Cursor& other) { leave(other); }))
        leave(cursor);
    return true;
}

/// False where an earlier pass ended in the same state, for then the run is endless.
bool Explorer::notePassEnd(Cursor& cursor, int index)
{
    if (cursor.state >= std::ssize(m_passEndOfState))
        m_passEndOfState.resize(cursor.state + 1);
    if (cursor.passEnds == std::ssize(m_passEnds))
        m_passEnds.emplace_back();
    const PassEnd end{cursor.state, index, cursor.maze};
    int& earlier = m_passEndOfState[cursor.state];
    if (earlier < cursor.passEnds && m_passEnds[earlier] == end)
        return false;
    earlier = cursor.passEnds++;
    m_passEnds[earlier] = end;
    return true;
}

// Counts are tried one by one until the states recur. Higher counts then end in the same few states here, but may
// differ when the loop runs again, so each remainder goes on as one candidate.
bool Explorer::endRepeatPass(Cursor& cursor)
{
    Frame& frame = cursor.frame;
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
    const bool runsOnce = m_frames[frame.parent].statement == none && m_tables.size() == 1;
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
    if (cursor.passes < cursor.nextSurvey || m_program.blocks() < m_round->blocks || !m_coverages[cursor.maze])
        return false;
    cursor.nextSurvey = cursor.passes + passesBetweenSurveys;
    return !m_coverages[cursor.maze]->mayWin(m_program);
}

} // namespace mw
