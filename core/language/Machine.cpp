#include "core/language/Machine.h"

#include "core/base/Limits.h"

#include <bit>

namespace mw {

Machine::Machine(const Program& program) : m_code(std::make_shared<const Bytecode>(compile(program))) {}

void Machine::runTo(World& world, int steps)
{
    const int stepLimit = std::min(steps, limits::steps);
    const Instruction* code = m_code->data();
    while (!m_outcome) {
        const Instruction& instruction = code[m_address];
        if (instruction.code <= Instruction::Pass) {
            if (m_steps >= stepLimit) {
                if (m_steps == limits::steps)
                    m_outcome = Outcome::Endless;
                return;
            }
            ++m_steps;
            m_lastAddress = m_address;
        }
        const int address = m_address++;
        switch (instruction.code) {
        case Instruction::Act:
            ++m_commands;
            world.execute(instruction.command);
            if (world.bot().fate != Fate::Playing)
                m_outcome = world.bot().fate == Fate::Won ? Outcome::Won : Outcome::Fell;
            break;
        case Instruction::Call:
            if (++m_callDepth > limits::callDepth)
                m_outcome = Outcome::Endless;
            m_frames.push_back({address});
            m_address = instruction.operand;
            break;
        case Instruction::Return:
            --m_callDepth;
            m_address = m_frames.back().address + 1;
            m_frames.pop_back();
            break;
        case Instruction::Test:
            m_testRow = instruction.row;
            m_testValue = world.test(instruction.condition) != instruction.negated;
            if (!m_testValue)
                m_address = instruction.operand;
            break;
        case Instruction::Pass: ++m_frames.back().pass; break;
        case Instruction::EnterLoop: m_frames.push_back({address, instruction.operand}); break;
        case Instruction::RepeatAgain:
            skipRecurringPasses(world, m_frames.back(), stepLimit);
            if (m_frames.back().pass < m_frames.back().passes)
                m_address = instruction.operand;
            break;
        case Instruction::LoopAgain:
            m_address = instruction.operand;
            if (m_watching && hasCycled(world))
                m_outcome = Outcome::Endless;
            break;
        case Instruction::LeaveLoop: m_frames.pop_back(); break;
        case Instruction::Jump: m_address = instruction.operand; break;
        case Instruction::Halt: m_outcome = Outcome::Finished; break;
        }
    }
}

// A `repeat 1000000` that goes round in circles is counted rather than walked, which is what keeps marking quick.
void Machine::skipRecurringPasses(const World& world, Frame& frame, int stepLimit)
{
    if (frame.landmark.matches(world)) {
        const int period = frame.pass - frame.landmark.pass;
        const int stepsInPeriod = m_steps - frame.landmark.steps;
        const int periods = std::min((frame.passes - frame.pass) / period, (stepLimit - m_steps) / stepsInPeriod);
        m_commands += periods * (m_commands - frame.landmark.commands);
        m_steps += periods * stepsInPeriod;
        frame.pass += periods * period;
        frame.landmark = landmarkOf(world, frame.pass);
    } else if (std::has_single_bit(static_cast<unsigned>(frame.pass))) {
        frame.landmark = landmarkOf(world, frame.pass);
    }
}

// Brent's method: compare with one earlier state, and move that on at each power of two.
bool Machine::hasCycled(const World& world)
{
    const auto samePlace = [](const Frame& a, const Frame& b) {
        return a.address == b.address && (a.passes == 0 || a.pass == b.pass);
    };
    if (m_address == m_watchedAddress && m_watched.matches(world) && m_frames.size() == m_watchedFrames.size() &&
        std::equal(m_frames.rbegin(), m_frames.rend(), m_watchedFrames.rbegin(), samePlace))
        return true;
    if (std::has_single_bit(static_cast<unsigned>(++m_laps))) {
        m_watchedAddress = m_address;
        m_watched = landmarkOf(world, 0);
        m_watchedFrames = m_frames;
    }
    return false;
}

QList<Machine::LoopCounter> Machine::loops() const
{
    QList<LoopCounter> counters;
    for (const Frame& frame : m_frames) {
        if (const Instruction& opener = (*m_code)[frame.address];
            opener.code == Instruction::EnterLoop && frame.pass > 0)
            counters.append({opener.row, frame.pass, frame.passes});
    }
    return counters;
}

} // namespace mw
