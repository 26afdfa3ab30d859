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
    m_keyframes.push_back({m_machine, m_world.bot(), m_world.taken().size()});
}

bool Run::measure(int steps)
{
    const qint64 target = qint64{m_scout.steps()} + steps;
    while (!m_scout.outcome() && m_scout.steps() < target) {
        const int nextKeyframe = static_cast<int>(m_keyframes.size()) * keyframeSpacing;
        m_scout.runTo(m_scoutWorld, static_cast<int>(std::min<qint64>(target, nextKeyframe)));
        if (m_scout.steps() == nextKeyframe && !m_scout.outcome()) {
            m_keyframes.push_back({m_scout, m_scoutWorld.bot(), m_scoutWorld.taken().size()});
            m_keyframes.back().machine.stopWatchingForCycles();
        }
    }
    return m_scout.outcome().has_value();
}

void Run::seek(int target)
{
    target = std::clamp(target, 0, length());
    const Keyframe& keyframe = m_keyframes[std::min<std::size_t>(target / keyframeSpacing, m_keyframes.size() - 1)];
    if (target < position() || keyframe.machine.steps() > position()) {
        m_machine = keyframe.machine;
        m_world.restore(keyframe.bot, m_scoutWorld.taken(), keyframe.taken);
    }
    m_machine.runTo(m_world, target);
}

std::optional<StepEvent> Run::advance()
{
    if (atEnd())
        return std::nullopt;
    std::optional<StepEvent> event;
    if (const Instruction& next = m_machine.next(); next.code == Instruction::Act) {
        event = StepEvent{next.command, {}, m_world.bot(), m_world.bot()};
        event->result = step(m_world.grid(), event->after, next.command);
    }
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
        const RunReport report{machine.outcome().value_or(Outcome::Endless), machine.commands(), world.bot(), maze};
        if (report.outcome != Outcome::Won)
            return report;
        if (maze == 0)
            first = report;
    }
    return first;
}

} // namespace mw
