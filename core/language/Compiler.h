#pragma once

#include "core/language/Program.h"
#include "core/language/Variables.h"

namespace mw {

struct Instruction {
    /// A run can stand still before each of those up to Pass. The rules count all of them but Assign as steps.
    enum Code : std::uint8_t {
        Act,
        Assign,
        Call,
        CallWithArguments,
        Test,
        TestFormula,
        Pass,
        EnterLoop,
        EnterLoopByFormula,
        RepeatAgain,
        LoopAgain,
        LeaveLoop,
        RestoreParameter,
        Return,
        Jump,
        Halt
    };

    Code code = Halt;
    Command command = Command::Forward;
    Condition condition = Condition::PathAhead;
    bool negated = false;
    /// Where to go. For EnterLoop, the number of passes, or 0 where there is no such number; for Assign and
    /// RestoreParameter, the variable.
    int operand = 0;
    int term = 0; ///< What it works out. For CallWithArguments, it is an index of `calls`.
    int row = 0;
};

/// A term of an expression, with its names looked up.
struct Term {
    Expression::Kind kind = Expression::Kind::Number;
    int value = 0; ///< A number, the number of a variable, or a Condition.
    int left = 0;
    int right = 0;
};

struct Bytecode {
    struct Arguments {
        int firstParameter = 0; ///< The number of a variable.
        std::vector<int> terms;
    };

    std::vector<Instruction> instructions;
    std::vector<Term> terms;
    std::vector<Arguments> calls;
    QList<Variables::Variable> variables;
};

/// The program must have no Fault.
Bytecode compile(const Program& program);

} // namespace mw
