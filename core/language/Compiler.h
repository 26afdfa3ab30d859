#pragma once

#include "core/language/Program.h"

namespace mw {

struct Instruction {
    /// Those up to Pass each count as one step of a run.
    enum Code : std::uint8_t {
        Act,
        Call,
        Test,
        Pass,
        EnterLoop,
        RepeatAgain,
        LoopAgain,
        LeaveLoop,
        Return,
        Jump,
        Halt
    };

    Code code = Halt;
    Command command = Command::Forward;
    Condition condition = Condition::PathAhead;
    bool negated = false;
    int operand = 0; ///< Where to go; for EnterLoop, the number of passes, or 0 where there is no such number.
    int row = 0;
};

using Bytecode = std::vector<Instruction>;

/// The program must have no Fault.
Bytecode compile(const Program& program);

} // namespace mw
