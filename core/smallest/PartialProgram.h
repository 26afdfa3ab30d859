#pragma once

#include "core/language/Program.h"

#include <vector>

namespace mw {

/// A program with holes, which stands for every program that could fill them. All changes can be taken back.
/// Statements are linked through slots, each of which holds a statement's number, a hole or the end of its block.
/// A gap is a hole that must be filled, because a program that is no larger would do the same otherwise.
class PartialProgram {
public:
    static constexpr int hole = -1;
    static constexpr int gap = -2;
    static constexpr int end = -3;
    static constexpr int noOwner = -1;
    static constexpr int mostBlocks = 40;
    static constexpr int mainSlot = 0;

    struct Statement {
        LineKind kind = LineKind::Command;
        Command command = Command::Forward;
        int procedure = 0;
        int tests = 0; ///< Those it may still be: two bits for each Condition, the second for its negation.
        int count = 0; ///< A `repeat` may still be any count + k × stride.
        int stride = 0;
    };
    struct Mark {
        std::size_t changes;
        int statements;
        int procedures;
        CommandSet commands;
        int gaps;
    };

    static int procedureSlot(int procedure) { return 1 + procedure; }
    static int nextSlot(int statement) { return mostBlocks + statement * 3; }
    static int bodySlot(int statement) { return nextSlot(statement) + 1; }
    static int elseSlot(int statement) { return nextSlot(statement) + 2; }

    /// The statement that the slot follows in its block, or -1 where the slot begins one.
    static int before(int slot)
    {
        return slot >= mostBlocks && (slot - mostBlocks) % 3 == 0 ? (slot - mostBlocks) / 3 : -1;
    }

    PartialProgram();

    int at(int slot) const { return m_slots[slot]; }
    /// The statement whose block holds the slot. The main block and those of procedures have none.
    int ownerOf(int slot) const { return m_owners[slot]; }
    Statement& operator[](int statement) { return m_statements[statement]; }
    const Statement& operator[](int statement) const { return m_statements[statement]; }
    int blocks() const { return m_statementCount + m_procedureCount; }
    CommandSet commands() const { return m_commands; }
    int procedures() const { return m_procedureCount; }
    int gaps() const { return m_gaps; }
    /// A procedure called from one place could be written there, so each is owed a second call.
    int callsOwed() const
    {
        return static_cast<int>(std::count(m_calls.begin(), m_calls.begin() + m_procedureCount, 1));
    }

    /// Its body, or that of a new procedure, is a gap. `next` is a hole or a gap.
    void place(int slot, const Statement& statement, int next);
    /// The only gap that may be closed is the body of an `if`, whose `else` then becomes one.
    void close(int slot);
    void change(int& field, int value)
    {
        m_changes.emplace_back(&field, field);
        field = value;
    }
    Mark mark() const { return {m_changes.size(), m_statementCount, m_procedureCount, m_commands, m_gaps}; }
    void rewind(const Mark& mark);

    /// One of the programs that it stands for, with the holes left empty.
    Program toProgram() const;

private:
    void print(int slot, Program& lines) const;

    std::array<Statement, mostBlocks> m_statements;
    std::array<int, std::size_t{mostBlocks} * 4> m_slots{};
    std::array<int, std::size_t{mostBlocks} * 4> m_owners{};
    std::array<int, mostBlocks> m_calls{};
    int m_gaps = 0;
    CommandSet m_commands;
    int m_statementCount = 0;
    int m_procedureCount = 0;
    std::vector<std::pair<int*, int>> m_changes;
};

} // namespace mw
