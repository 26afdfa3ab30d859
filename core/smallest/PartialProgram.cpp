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

void PartialProgram::place(int slot, const Statement& statement)
{
    m_statements[m_statementCount] = statement;
    change(m_slots[slot], m_statementCount++);
    if (statement.kind == LineKind::Command)
        change(m_commands, m_commands | 1 << static_cast<int>(statement.command));
    if (statement.kind == LineKind::Call) {
        m_procedureCount = std::max(m_procedureCount, statement.procedure + 1);
        change(m_calls[statement.procedure], m_calls[statement.procedure] + 1);
    }
}

void PartialProgram::rewind(const Mark& mark)
{
    for (; m_changes.size() > mark.changes; m_changes.pop_back())
        *m_changes.back().first = m_changes.back().second;
    m_statementCount = mark.statements;
    m_procedureCount = mark.procedures;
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
