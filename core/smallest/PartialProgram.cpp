#include "core/smallest/PartialProgram.h"

#include <bit>

namespace mw {
namespace {

QString procedureName(int procedure)
{
    return "part" + QString::number(procedure + 1);
}

/// Of the tests that would do, the one that reads best: without `not`, and from the bot's view.
Line testLine(LineKind kind, int tests, bool inverted)
{
    constexpr unsigned evenBits = 0x55555555;
    const unsigned plain = tests & (inverted ? evenBits << 1 : evenBits);
    const int test = static_cast<int>(std::bit_width(plain != 0 ? plain : static_cast<unsigned>(tests))) - 1;
    const Expression sensor = Expression::ofSensor(static_cast<Condition>(test / 2));
    const bool isNegated = (test % 2 == 1) != inverted;
    return Line::testing(kind, isNegated ? Expression::of(Expression::Kind::Not, {sensor}) : sensor);
}

} // namespace

PartialProgram::PartialProgram()
{
    m_slots.fill(hole);
    m_owners.fill(noOwner);
}

void PartialProgram::place(int slot, const Statement& statement, int next)
{
    const int index = m_statementCount++;
    m_gaps += (next == gap ? 1 : 0) - (m_slots[slot] == gap ? 1 : 0);
    m_statements[index] = statement;
    change(m_slots[slot], index);
    m_slots[nextSlot(index)] = next;
    m_slots[bodySlot(index)] = end;
    m_slots[elseSlot(index)] = statement.kind == LineKind::If ? hole : end;
    m_owners[nextSlot(index)] = m_owners[slot];
    m_owners[bodySlot(index)] = index;
    m_owners[elseSlot(index)] = index;
    if (statement.kind == LineKind::Command) {
        m_commands.set(statement.command);
    } else if (statement.kind != LineKind::Call) {
        m_slots[bodySlot(index)] = gap;
        ++m_gaps;
    } else {
        if (statement.procedure == m_procedureCount) {
            m_slots[procedureSlot(m_procedureCount++)] = gap;
            ++m_gaps;
        }
        change(m_calls[statement.procedure], m_calls[statement.procedure] + 1);
    }
}

void PartialProgram::close(int slot)
{
    if (m_slots[slot] == gap)
        change(m_slots[elseSlot(ownerOf(slot))], gap);
    change(m_slots[slot], end);
}

void PartialProgram::rewind(const Mark& mark)
{
    for (; m_changes.size() > mark.changes; m_changes.pop_back())
        *m_changes.back().first = m_changes.back().second;
    m_statementCount = mark.statements;
    m_procedureCount = mark.procedures;
    m_commands = mark.commands;
    m_gaps = mark.gaps;
}

Program PartialProgram::toProgram() const
{
    Program lines;
    for (int procedure = 0; procedure < m_procedureCount; ++procedure) {
        lines.append(Line::named(LineKind::Def, procedureName(procedure)));
        print(procedureSlot(procedure), lines);
        lines.append({.kind = LineKind::End});
    }
    print(mainSlot, lines);
    return lines;
}

void PartialProgram::print(int slot, Program& lines) const
{
    for (int index = at(slot); index >= 0; index = at(nextSlot(index))) {
        const Statement& statement = m_statements[index];
        if (statement.kind == LineKind::Command || statement.kind == LineKind::Call) {
            lines.append(statement.kind == LineKind::Call
                             ? Line::named(LineKind::Call, procedureName(statement.procedure))
                             : Line::of(statement.command));
            continue;
        }
        const bool onlyElse = statement.kind == LineKind::If && at(bodySlot(index)) < 0;
        lines.append(statement.tests != 0 ? testLine(statement.kind, statement.tests, onlyElse)
                                          : Line{.kind = statement.kind, .count = statement.count});
        print(bodySlot(index), lines);
        if (!onlyElse && at(elseSlot(index)) >= 0)
            lines.append({.kind = LineKind::Else});
        print(elseSlot(index), lines);
        lines.append({.kind = LineKind::End});
    }
}

} // namespace mw
