#include "core/language/Compiler.h"

#include <QHash>

namespace mw {
namespace {

class Compiler {
public:
    explicit Compiler(const Program& program)
        : m_program(program), m_variables(program), m_hidden(hiddenCommands(definedNames(program)))
    {
    }

    Bytecode compile()
    {
        m_code.reserve(m_program.size() + 1);
        for (const Line& line : m_program) {
            add(line);
            ++m_row;
        }
        put({Instruction::Halt});
        for (const auto& [address, name] : m_calls) {
            Instruction& call = m_code[address];
            call.operand = m_procedures.value(name).address;
            if (call.code == Instruction::CallWithArguments)
                m_arguments[call.term].firstParameter = m_procedures.value(name).firstParameter;
        }
        return {std::move(m_code), std::move(m_terms), std::move(m_arguments), m_variables.all()};
    }

private:
    struct Procedure {
        int address = 0;
        int firstParameter = 0;
    };

    struct Block {
        LineKind kind;
        int top = 0;            ///< Where a loop goes again.
        int test = -1;          ///< The test that is still to learn where it goes when it fails.
        std::vector<int> exits; ///< Jumps to the end of the block.
        std::vector<int> parameters;
    };

    int here() const { return static_cast<int>(m_code.size()); }

    int put(Instruction instruction)
    {
        instruction.row = m_row;
        m_code.push_back(instruction);
        return here() - 1;
    }

    int variable(const QString& name) const { return m_variables.find(name, m_row).value_or(0); }

    int addTerm(const Expression& expression)
    {
        if (expression.kind == Expression::Kind::Brackets)
            return addTerm(expression.operands[0]);
        Term term{expression.kind, expression.number};
        if (expression.kind == Expression::Kind::Variable)
            term.value = variable(expression.name);
        if (expression.kind == Expression::Kind::Sensor)
            term.value = static_cast<int>(expression.condition);
        if (!expression.operands.empty())
            term.left = addTerm(expression.operands[0]);
        if (expression.operands.size() > 1)
            term.right = addTerm(expression.operands[1]);
        m_terms.push_back(term);
        return static_cast<int>(m_terms.size()) - 1;
    }

    int putTest(const Line& line)
    {
        const Expression& test = line.expressions().front();
        const bool negated = test.kind == Expression::Kind::Not;
        if (const Expression& bare = negated ? test.operands[0] : test; bare.kind == Expression::Kind::Sensor)
            return put({.code = Instruction::Test, .condition = bare.condition, .negated = negated});
        return put({.code = Instruction::TestFormula, .term = addTerm(test)});
    }

    int putCall(const Line& line)
    {
        if (line.expressions().empty())
            return put({Instruction::Call});
        Bytecode::Arguments& arguments = m_arguments.emplace_back();
        for (const Expression& argument : line.expressions())
            arguments.terms.push_back(addTerm(argument));
        return put({.code = Instruction::CallWithArguments, .term = static_cast<int>(m_arguments.size()) - 1});
    }

    void openDef(const Line& line)
    {
        Block def{.kind = LineKind::Def, .exits = {put({Instruction::Jump})}};
        for (const Expression& parameter : line.expressions())
            def.parameters.push_back(variable(parameter.name));
        m_procedures.insert(line.key(), {here(), def.parameters.empty() ? 0 : def.parameters.front()});
        m_open.push_back(def);
    }

    void add(const Line& line)
    {
        switch (line.kind) {
        case LineKind::Command:
        case LineKind::Call: return addSimple(line);
        case LineKind::Assign:
            put({.code = Instruction::Assign,
                 .operand = variable(line.name()),
                 .term = addTerm(line.expressions().front())});
            return;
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
        case LineKind::Def: return openDef(line);
        case LineKind::End: return close();
        case LineKind::Comment: return;
        }
    }

    void addSimple(const Line& line)
    {
        if (line.count > 0)
            openLoop(LineKind::Repeat, line);
        if (line.kind == LineKind::Command && !m_hidden.has(line.command))
            put({Instruction::Act, line.command});
        else
            m_calls.emplace_back(putCall(line), line.callee());
        if (line.count > 0)
            close();
    }

    void openLoop(LineKind kind, const Line& line)
    {
        const bool hasFormula = kind == LineKind::Repeat && line.count == 0;
        const int entry =
            hasFormula ? put({.code = Instruction::EnterLoopByFormula, .term = addTerm(line.expressions().front())})
                       : put({.code = Instruction::EnterLoop, .operand = line.count});
        Block loop{.kind = kind, .top = here(), .test = hasFormula ? entry : -1};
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
        std::for_each(block.parameters.rbegin(), block.parameters.rend(),
                      [this](int parameter) { put({.code = Instruction::RestoreParameter, .operand = parameter}); });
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

    const Program& m_program;
    Variables m_variables;
    CommandSet m_hidden;
    std::vector<Instruction> m_code;
    std::vector<Term> m_terms;
    std::vector<Bytecode::Arguments> m_arguments;
    int m_row = 0;
    std::vector<Block> m_open;
    QHash<QString, Procedure> m_procedures;
    std::vector<std::pair<int, QString>> m_calls;
};

} // namespace

Bytecode compile(const Program& program)
{
    return Compiler(program).compile();
}

} // namespace mw
