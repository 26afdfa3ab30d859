#include "core/language/Machine.h"

#include "core/base/Bits.h"
#include "core/base/Limits.h"

namespace mw {

Machine::Machine(const Program& program)
    : m_code(std::make_shared<const Bytecode>(compile(program))), m_values(m_code->variables.size())
{
}

void Machine::runTo(World& world, int steps)
{
    int stepLimit = std::min(steps, safeSteps());
    const Instruction* code = m_code->instructions.data();
    // The address is kept in a register, and only written to its member. To read it back would hold up each step.
    for (int next = m_address; !m_outcome; m_address = next) {
        const Instruction& instruction = code[next];
        if (instruction.code <= Instruction::Pass) {
            if (m_steps >= stepLimit) [[unlikely]] {
                if (isOutOfSteps(instruction))
                    m_outcome = Outcome::Endless;
                if (m_outcome || m_steps >= steps)
                    return;
                stepLimit = std::min(steps, safeSteps());
            }
            ++m_steps;
            m_lastAddress = next;
        }
        const int address = next++;
        switch (instruction.code) {
        case Instruction::Act:
            ++m_commands;
            world.execute(instruction.command);
            if (world.bot().fate != Fate::Playing)
                m_outcome = world.bot().fate == Fate::Won ? Outcome::Won : Outcome::Fell;
            break;
        case Instruction::Assign:
            ++m_assignments;
            if (const int value = valueOf(instruction.term, world); !m_outcome)
                m_values[instruction.operand] = value;
            break;
        case Instruction::CallWithArguments:
            passArguments(m_code->calls[instruction.term], world);
            if (m_outcome)
                break;
            [[fallthrough]];
        case Instruction::Call:
            if (++m_callDepth > limits::callDepth)
                m_outcome = Outcome::Endless;
            m_frames.emplace_back(address, 0);
            next = instruction.operand;
            break;
        case Instruction::RestoreParameter:
            m_values[instruction.operand] = m_setAside.back();
            m_setAside.pop_back();
            break;
        case Instruction::Return:
            --m_callDepth;
            next = m_frames.back().address + 1;
            m_frames.pop_back();
            break;
        case Instruction::Test:
            m_testRow = instruction.row;
            m_testValue = world.test(instruction.condition) != instruction.negated;
            if (!m_testValue)
                next = instruction.operand;
            break;
        case Instruction::TestFormula:
            m_testValue = valueOf(instruction.term, world) != 0;
            m_testRow = m_outcome ? -1 : instruction.row;
            if (!m_testValue)
                next = instruction.operand;
            break;
        case Instruction::Pass: ++m_frames.back().pass; break;
        case Instruction::EnterLoop: m_frames.emplace_back(address, instruction.operand); break;
        case Instruction::EnterLoopByFormula:
            if (m_frames.emplace_back(address, valueOf(instruction.term, world)).passes <= 0)
                next = instruction.operand;
            break;
        case Instruction::RepeatAgain:
            if (m_frames.back().pass < m_frames.back().passes)
                skipRecurringPasses(world, stepLimit);
            if (m_frames.back().pass < m_frames.back().passes)
                next = instruction.operand;
            break;
        case Instruction::LoopAgain:
            next = instruction.operand;
            if (m_watching && hasCycled(world))
                m_outcome = Outcome::Endless;
            break;
        case Instruction::LeaveLoop: m_frames.pop_back(); break;
        case Instruction::Jump: next = instruction.operand; break;
        case Instruction::Halt: m_outcome = Outcome::Finished; break;
        }
    }
}

/// Up to this step, neither limit can be passed.
int Machine::safeSteps() const
{
    return m_steps + std::min(limits::steps - (m_steps - m_assignments), limits::assignments - m_assignments);
}

bool Machine::isOutOfSteps(const Instruction& instruction) const
{
    return instruction.code == Instruction::Assign ? m_assignments == limits::assignments
                                                   : m_steps - m_assignments == limits::steps;
}

/// For the instruction that is being carried out. A mishap ends the run.
[[gnu::always_inline]] inline int Machine::valueOf(int term, const World& world)
{
    Calculator calculator(*m_code, m_values, world);
    const int value = calculator.valueOf(term);
    if (calculator.mishap() != Mishap::None && !m_outcome) {
        m_outcome = Outcome::Error;
        m_mishap = calculator.mishap();
        m_mishapAddress = m_address;
    }
    return value;
}

[[gnu::always_inline]] inline void Machine::passArguments(const Bytecode::Arguments& arguments, const World& world)
{
    const std::size_t first = m_setAside.size();
    for (const int term : arguments.terms)
        m_setAside.push_back(valueOf(term, world));
    if (m_outcome)
        m_setAside.resize(first);
    else
        std::swap_ranges(m_setAside.begin() + first, m_setAside.end(), m_values.begin() + arguments.firstParameter);
}

void Machine::setLandmark(Landmark& landmark, const World& world, int pass) const
{
    landmark.bot = world.bot();
    landmark.cells = world.cellsHash();
    landmark.values.assign(m_values.begin(), m_values.end());
    landmark.steps = m_steps;
    landmark.assignments = m_assignments;
    landmark.commands = m_commands;
    landmark.pass = pass;
}

bool Machine::isAt(const Landmark& landmark, const World& world) const
{
    return landmark.bot == world.bot() && landmark.cells == world.cellsHash() &&
           std::ranges::equal(landmark.values, m_values);
}

// A `repeat 1000000` that goes round in circles is counted rather than walked, which is what keeps marking quick.
void Machine::skipRecurringPasses(const World& world, int stepLimit)
{
    if (m_landmarks.size() < m_frames.size())
        m_landmarks.resize(m_frames.size());
    Frame& frame = m_frames.back();
    Landmark& landmark = m_landmarks[m_frames.size() - 1];
    if (frame.pass > 1 && isAt(landmark, world)) {
        const int period = frame.pass - landmark.pass;
        const int stepsInPeriod = m_steps - landmark.steps;
        const int periods =
            std::min((frame.passes - frame.pass) / period, std::max(stepLimit - m_steps, 0) / stepsInPeriod);
        m_commands += periods * (m_commands - landmark.commands);
        m_assignments += periods * (m_assignments - landmark.assignments);
        m_steps += periods * stepsInPeriod;
        frame.pass += periods * period;
        setLandmark(landmark, world, frame.pass);
    } else if (isPowerOfTwo(frame.pass)) {
        setLandmark(landmark, world, frame.pass);
    }
}

// Brent's method: compare with one earlier state, and move that on at each power of two.
bool Machine::hasCycled(const World& world)
{
    const auto samePlace = [](const Frame& a, const Frame& b) {
        return a.address == b.address && a.passes == b.passes && (a.passes == 0 || a.pass == b.pass);
    };
    if (m_address == m_watchedAddress && isAt(m_watched, world) && m_setAside == m_watchedSetAside &&
        m_frames.size() == m_watchedFrames.size() &&
        std::equal(m_frames.rbegin(), m_frames.rend(), m_watchedFrames.rbegin(), samePlace))
        return true;
    if (isPowerOfTwo(++m_laps)) {
        m_watchedAddress = m_address;
        setLandmark(m_watched, world, 0);
        m_watchedSetAside = m_setAside;
        m_watchedFrames = m_frames;
    }
    return false;
}

QList<Machine::LoopCounter> Machine::loops() const
{
    QList<LoopCounter> counters;
    for (const Frame& frame : m_frames) {
        if (frame.pass > 0)
            counters.append({m_code->instructions[frame.address].row, frame.pass, frame.passes});
    }
    return counters;
}

QList<Machine::OpenCall> Machine::calls(int most) const
{
    QList<OpenCall> open;
    QList<int> values = m_values;
    auto setAside = m_setAside.end();
    for (auto frame = m_frames.rbegin(); frame != m_frames.rend() && open.size() < most; ++frame) {
        const Instruction& opener = m_code->instructions[frame->address];
        if (opener.code == Instruction::Call)
            open.append(OpenCall{opener.row});
        if (opener.code != Instruction::CallWithArguments)
            continue;
        const Bytecode::Arguments& arguments = m_code->calls[opener.term];
        const auto count = std::ssize(arguments.terms);
        open.append({opener.row, values.mid(arguments.firstParameter, count)});
        setAside -= count;
        std::copy_n(setAside, count, values.begin() + arguments.firstParameter);
    }
    return open;
}

} // namespace mw
