#include "core/language/Run.h"

namespace mw {
namespace {

constexpr int keyframeSpacing = 1 << 18;

} // namespace

Run::Run(World start, const Program& program)
    : m_world(std::move(start)), m_machine(program), m_scoutWorld(m_world), m_scout(m_machine)
{
    m_machine.stopWatchingForCycles();
    m_machine.runTo(m_world, 0);
    m_world.takeEdits();
    m_scoutWorld.takeEdits();
    m_keyframes.push_back({m_machine, m_world.bot()});
}

bool Run::measure(int steps)
{
    const qint64 target = qint64{m_scout.steps()} + steps;
    while (!m_scout.outcome() && m_scout.steps() < target) {
        const int nextKeyframe = static_cast<int>(m_keyframes.size()) * keyframeSpacing;
        m_scout.runTo(m_scoutWorld, static_cast<int>(std::min<qint64>(target, nextKeyframe)));
        if (m_scout.steps() == nextKeyframe && !m_scout.outcome()) {
            m_keyframes.push_back({m_scout, m_scoutWorld.bot(), netEdits(m_scoutWorld.takeEdits())});
            m_keyframes.back().machine.stopWatchingForCycles();
        }
    }
    return m_scout.outcome().has_value();
}

void Run::seek(int target)
{
    target = std::clamp(target, 0, length());
    const std::size_t nearest = std::min<std::size_t>(target / keyframeSpacing, m_keyframes.size() - 1);
    if (target < position() || m_keyframes[nearest].machine.steps() > position())
        goToKeyframe(nearest);
    m_machine.runTo(m_world, target);
}

void Run::goToKeyframe(std::size_t index)
{
    const Keyframe& keyframe = m_keyframes[index];
    m_world.change(reversed(m_world.takeEdits()), keyframe.bot);
    for (; m_base > index; --m_base)
        m_world.change(reversed(m_keyframes[m_base].edits), keyframe.bot);
    for (; m_base < index; ++m_base)
        m_world.change(m_keyframes[m_base + 1].edits, keyframe.bot);
    m_world.takeEdits();
    m_machine = keyframe.machine;
}

CellEdits Run::editsSoFar() const
{
    CellEdits edits;
    for (std::size_t index = 1; index <= m_base; ++index)
        edits += m_keyframes[index].edits;
    return netEdits(edits + m_world.edits());
}

std::optional<StepEvent> Run::advance()
{
    if (atEnd())
        return std::nullopt;
    std::optional<StepEvent> event;
    if (const Instruction& next = m_machine.next(); next.code == Instruction::Act)
        event = m_world.foresee(next.command);
    m_machine.runTo(m_world, position() + 1);
    return event;
}

RunReport runProgram(const Level& level, const Program& program, const Task& task)
{
    const Machine fresh(program);
    RunReport first;
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        World world(level, maze);
        Machine machine = fresh;
        do
            machine.runTo(world, machine.steps() + keyframeSpacing);
        while (!machine.outcome() && !task.stopped());
        RunReport report{machine.outcome().value_or(Outcome::Endless), machine.commands(), world.bot(), maze,
                         machine.mishap()};
        if (report.outcome == Outcome::Error)
            report.mishapLine = program[machine.mishapRow()].sourceLine();
        if (report.outcome != Outcome::Won)
            return report;
        if (maze == 0)
            first = report;
    }
    return first;
}

} // namespace mw
