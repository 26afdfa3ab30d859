#include "core/language/Compiler.h"

#include <QHash>

namespace mw {
namespace {

class Compiler {
public:
    Bytecode compile(const Program& program)
    {
        m_code.reserve(program.size() + 1);
        for (const Line& line : program) {
            add(line);
            ++m_row;
        }
        put({Instruction::Halt});
        for (const auto& [address, name] : m_calls)
            m_code[address].operand = m_procedures.value(name);
        return std::move(m_code);
    }

private:
    struct Block {
        LineKind kind;
        int top = 0;            ///< Where a loop goes again.
        int test = -1;          ///< The test that is still to learn where it goes when it fails.
        std::vector<int> exits; ///< Jumps to the end of the block.
    };

    int here() const { return static_cast<int>(m_code.size()); }

    int put(Instruction instruction)
    {
        instruction.row = m_row;
        m_code.push_back(instruction);
        return here() - 1;
    }

    int putTest(const Line& line)
    {
        return put({.code = Instruction::Test, .condition = line.condition, .negated = line.negated});
    }

    void add(const Line& line)
    {
        switch (line.kind) {
        case LineKind::Command:
        case LineKind::Call: return addSimple(line);
        case LineKind::Repeat:
        case LineKind::Forever:
        case LineKind::While: return openLoop(line.kind, line);
        case LineKind::If: return m_open.push_back({.kind = LineKind::If, .test = putTest(line)});
        case LineKind::ElseIf:
        case LineKind::Else:
            m_open.back().exits.push_back(put({Instruction::Jump}));
            m_code[m_open.back().test].operand = here();
            m_open.back().test = line.kind == LineKind::ElseIf ? putTest(line) : -1;
            return;
        case LineKind::Def:
            m_open.push_back({.kind = LineKind::Def, .exits = {put({Instruction::Jump})}});
            m_procedures.insert(line.key(), here());
            return;
        case LineKind::End: return close();
        case LineKind::Comment: return;
        }
    }

    void addSimple(const Line& line)
    {
        if (line.count > 0)
            openLoop(LineKind::Repeat, line);
        if (line.kind == LineKind::Command)
            put({Instruction::Act, line.command});
        else
            m_calls.emplace_back(put({Instruction::Call}), line.key());
        if (line.count > 0)
            close();
    }

    void openLoop(LineKind kind, const Line& line)
    {
        put({.code = Instruction::EnterLoop, .operand = line.count});
        Block loop{.kind = kind, .top = here()};
        if (kind == LineKind::While)
            loop.test = putTest(line);
        put({Instruction::Pass});
        m_open.push_back(loop);
    }

    void close()
    {
        const Block block = std::move(m_open.back());
        m_open.pop_back();
        const bool isLoop = block.kind != LineKind::If && block.kind != LineKind::Def;
        if (block.kind == LineKind::Def)
            put({Instruction::Return});
        if (isLoop)
            put({.code = block.kind == LineKind::Repeat ? Instruction::RepeatAgain : Instruction::LoopAgain,
                 .operand = block.top});
        if (block.test >= 0)
            m_code[block.test].operand = here();
        for (const int exit : block.exits)
            m_code[exit].operand = here();
        if (isLoop)
            put({Instruction::LeaveLoop});
    }

    Bytecode m_code;
    int m_row = 0;
    std::vector<Block> m_open;
    QHash<QString, int> m_procedures;
    std::vector<std::pair<int, QString>> m_calls;
};

} // namespace

Bytecode compile(const Program& program)
{
    return Compiler().compile(program);
}

} // namespace mw
