// What an Explorer tries in a hole. It leaves out each program that another, no larger, could stand in for.

#include "core/smallest/Explorer.h"

namespace mw {
namespace {

constexpr int ticketBlocks = 3;
constexpr int passesToFirstSurvey = 200;

bool isTurn(Command command)
{
    return command == Command::TurnLeft || command == Command::TurnRight;
}

} // namespace

/// Between two statements of the main block only the state counts, not how it was reached.
bool Explorer::wasReachedAsCheaply(const Cursor& cursor)
{
    if (cursor.frame.statement != none || m_tables.size() > 1 || m_program.procedures() > 0)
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

/// Nothing around a `forever` runs again, so it is of use only in a block that may have been passed over.
bool Explorer::isForeverNeedless(int slot) const
{
    const int owner = m_program.ownerOf(slot);
    if (owner == PartialProgram::noOwner)
        return false;
    if (m_program[owner].kind == LineKind::While)
        return m_level.controls.has(Control::If);
    if (m_program[owner].kind != LineKind::If)
        return true;
    const int otherwise = PartialProgram::elseSlot(owner);
    const bool isInBody = slot != otherwise && m_program.at(otherwise) == PartialProgram::hole;
    return isInBody && m_tables.size() == 1 && m_program.procedures() == 0;
}

bool Explorer::isWhileNeedless(const Cursor& cursor) const
{
    // One that runs only once makes a certain number of passes, as a `repeat` does.
    if (!mayRunAgain(cursor))
        return m_level.controls.has(Control::Repeat);
    // `forever { while T { A }; B }` does the same as `forever { if T { A } else { B } }`.
    const int owner = m_program.ownerOf(cursor.slot);
    return owner != PartialProgram::noOwner && m_program[owner].kind == LineKind::Forever &&
           cursor.slot == PartialProgram::bodySlot(owner) && m_level.controls.has(Control::If);
}

/// Where A has changed nothing on the first pass, `forever { B; A }` does the same as `forever { A; B }`.
bool Explorer::isBackAtStartOfForever(const Cursor& cursor) const
{
    const Frame& frame = cursor.frame;
    if (frame.statement == none || m_tables.size() > 1 || PartialProgram::before(cursor.slot) < 0)
        return false;
    return frame.previous == cursor.state && frame.depth == 0 && frame.statement == m_program.ownerOf(cursor.slot) &&
           m_program[frame.statement].kind == LineKind::Forever;
}

/// A gap where a `repeat` or a `while` in that slot must not end its block, and otherwise a hole.
int Explorer::whatFollowsLoop(const Cursor& cursor, LineKind loop) const
{
    const int owner = m_program.ownerOf(cursor.slot);
    // A loop that ends the program must win before it ends, as a `forever` would.
    if (owner == PartialProgram::noOwner)
        return cursor.frame.statement == none && m_level.controls.has(Control::Forever) ? PartialProgram::gap
                                                                                        : PartialProgram::hole;
    // Of two loops with one body, one would do.
    const LineKind outer = m_program[owner].kind;
    const bool isOneEnough = outer == LineKind::Forever ||
                             (outer == LineKind::Repeat && (loop == LineKind::While || !m_round->nestsRepeats));
    return isOneEnough && cursor.slot == PartialProgram::bodySlot(owner) ? PartialProgram::gap : PartialProgram::hole;
}

/// Whether the cursor is within a loop of the main block that something must still follow.
bool Explorer::isInLoopBeforeGap(const Cursor& cursor) const
{
    const Frame* frame = &cursor.frame;
    if (frame->statement == none || m_program.procedures() > 0)
        return false;
    while (m_frames[frame->parent].statement != none)
        frame = &m_frames[frame->parent];
    const int next = PartialProgram::nextSlot(frame->statement);
    return m_program.at(next) == PartialProgram::gap && m_program.ownerOf(next) == PartialProgram::noOwner;
}

void Explorer::tryStatement(const Cursor& cursor, const PartialProgram::Statement& statement, int next)
{
    const bool isCall = statement.kind == LineKind::Call;
    const bool isCommand = statement.kind == LineKind::Command;
    const bool defines = isCall && statement.procedure == m_program.procedures();
    const int added = defines ? 2 : 1;
    const CommandSet placed = isCommand ? CommandSet{statement.command} : CommandSet();
    const int lacking = m_needed.lackedBy(m_program.commands() | placed);
    const int calls = std::max(m_program.callsOwed() + (defines ? 1 : isCall ? -1 : 0), 0);
    const int gaps = m_program.gaps() - (m_program.at(cursor.slot) == PartialProgram::gap ? 1 : 0) +
                     (defines || (!isCall && !isCommand) ? 1 : 0) + (next == PartialProgram::gap ? 1 : 0);
    const int spare = m_round->blocks - m_program.blocks() - added;
    if (spare < std::max(lacking + calls, gaps))
        return;
    Means means{cursor.means.commands | placed, spare - calls};
    if (fallsShort(cursor, means))
        return;
    // A last block that follows the loop is one step, so the loop must do the rest with the commands inside it.
    if (spare <= gaps && isInLoopBeforeGap(cursor)) {
        means = {means.commands, spare - 1, StateTable::Aim::LastStep};
        if (fallsShort(cursor, means))
            return;
    }
    const bool needsTicket = m_program.blocks() < ticketBlocks && m_program.blocks() + added >= ticketBlocks;
    if (needsTicket && m_ticketsSeen++ != m_ticket)
        return;
    fork(cursor, [&](Cursor& placing) {
        m_program.place(cursor.slot, statement, next);
        placing.means = means;
        placing.nextSurvey = cursor.passes + passesToFirstSurvey;
    });
    if (needsTicket)
        m_ticket = m_round->nextTicket++;
}

void Explorer::tryStatements(const Cursor& cursor)
{
    const ControlSet controls = m_level.controls;
    const int owed = m_program.callsOwed();
    const int spare = m_round->blocks - m_program.blocks();
    // What may follow must not depend on the last statement where states are compared.
    const bool repeats = mayRunAgain(cursor);
    for (const Command command : std::as_const(m_commands)) {
        if (!repeats || !isRedundant(cursor.slot, command))
            tryStatement(cursor, {.command = command});
    }
    if (spare >= 2) {
        const int holding = m_tests & cursor.table->truths(cursor.state);
        if (controls.has(Control::Forever) && !isForeverNeedless(cursor.slot))
            tryStatement(cursor, {.kind = LineKind::Forever});
        if (controls.has(Control::Repeat))
            tryStatement(cursor, {.kind = LineKind::Repeat, .count = 2, .stride = 1},
                         whatFollowsLoop(cursor, LineKind::Repeat));
        if (controls.has(Control::While) && !isWhileNeedless(cursor))
            tryStatement(cursor, {.kind = LineKind::While, .tests = repeats ? m_tests : holding},
                         whatFollowsLoop(cursor, LineKind::While));
        // With `else` free, an `if` may as well hold the first time.
        if (controls.has(Control::If) && repeats)
            tryStatement(cursor, {.kind = LineKind::If, .tests = holding});
    }
    for (int procedure = 0; procedure < m_program.procedures(); ++procedure)
        tryStatement(cursor, {.kind = LineKind::Call, .procedure = procedure});
    // A new procedure takes its `def`, two calls and a body of two blocks. Any call that is owed can be one of those
    // two.
    if (controls.has(Control::Def) && spare - owed >= (owed > 0 ? 3 : 4))
        tryStatement(cursor, {.kind = LineKind::Call, .procedure = m_program.procedures()});
}

/// Tries each statement in the hole, and then ends the block there. False where it may not end there.
bool Explorer::fill(Cursor& cursor)
{
    if (!mayGoOn() || wasReachedAsCheaply(cursor) || isBackAtStartOfForever(cursor))
        return false;
    // Of the main block, what lies behind never runs again in this maze, but what it shot stays open.
    if (cursor.frame.statement == none && m_program.ownerOf(cursor.slot) == PartialProgram::noOwner &&
        m_program.procedures() == 0) {
        cursor.means = {m_program.commands().has(Command::Shoot) ? CommandSet{Command::Shoot} : CommandSet(),
                        m_round->blocks - m_program.blocks()};
        if (fallsShort(cursor, cursor.means))
            return false;
    }
    tryStatements(cursor);
    const int owner = m_program.ownerOf(cursor.slot);
    const bool isBodyOfIf = owner != PartialProgram::noOwner && m_program[owner].kind == LineKind::If &&
                            cursor.slot == PartialProgram::bodySlot(owner);
    if (m_program.at(cursor.slot) == PartialProgram::gap && !isBodyOfIf)
        return false;
    m_program.close(cursor.slot);
    return true;
}

} // namespace mw
