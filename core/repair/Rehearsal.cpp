#include "core/repair/Rehearsal.h"

#include <QHash>

namespace mw {

namespace {

std::vector<bool> placesAround(const Program& program, const std::vector<bool>& hasRun)
{
    std::vector<bool> isReached(program.size() + 1, true);
    std::vector<bool> openers;
    for (int row = 0; row < program.size(); ++row) {
        const Line& line = program[row];
        if (line.closes()) {
            // An `else` can be reached when the branch above it is not.
            isReached[row] = openers.back();
            if (line.kind == LineKind::End)
                openers.pop_back();
        } else if (line.opens()) {
            openers.push_back(isReached[row]);
        }
        if (line.kind == LineKind::Def)
            isReached[row + 1] = true;
        else
            isReached[row + 1] = line.isStructure() || line.kind == LineKind::Comment ? isReached[row] : hasRun[row];
    }
    return isReached;
}

} // namespace

bool Rehearsal::wins(const Program& program)
{
    m_work += program.size();
    Machine fresh(program);
    for (qsizetype tried = 0; tried < m_worlds.size(); ++tried) {
        const qsizetype maze = (m_hardest + tried) % m_worlds.size();
        World& world = m_worlds[maze];
        const BotState start = world.bot();
        Machine machine = fresh;
        machine.runTo(world, m_stepLimit);
        putBack(world, start, machine);
        if (machine.outcome() != Outcome::Won) {
            m_hardest = maze;
            return false;
        }
    }
    return true;
}

std::vector<bool> Rehearsal::reachedPlaces(const Program& program)
{
    const Machine fresh(program);
    for (World& world : m_worlds) {
        std::vector<bool> hasRun(program.size());
        if (!follow(fresh, world, [&](const Machine& machine) { hasRun[machine.last()->row] = true; }))
            return placesAround(program, hasRun);
    }
    return std::vector<bool>(program.size() + 1, true);
}

Rehearsal::Record Rehearsal::record(const Program& program)
{
    const Machine fresh(program);
    Record record;
    for (World& world : m_worlds) {
        Way& way = record.ways.emplace_back(Way{{world.bot().position, world.cellsHash()}});
        QHash<QPoint, std::size_t> lastVisits{{world.bot().position, 0}};
        follow(fresh, world, [&](const Machine& machine) {
            record.commands += machine.last()->code == Instruction::Act ? 1 : 0;
            const Way::value_type state{world.bot().position, world.cellsHash()};
            const std::size_t visit = lastVisits.value(state.first, way.size());
            way.resize(visit < way.size() && way[visit] == state ? visit : way.size());
            lastVisits[state.first] = way.size();
            way.push_back(state);
        });
    }
    return record;
}

bool Rehearsal::follow(Machine machine, World& world, const std::function<void(const Machine&)>& afterStep)
{
    const BotState start = world.bot();
    while (!machine.outcome() && machine.steps() < m_stepLimit) {
        const int before = machine.steps();
        machine.runTo(world, before + 1);
        if (machine.steps() > before)
            afterStep(machine);
    }
    putBack(world, start, machine);
    return machine.outcome() == Outcome::Won;
}

void Rehearsal::putBack(World& world, const BotState& bot, const Machine& machine)
{
    m_work += machine.steps();
    world.change(reversed(world.takeEdits()), bot);
    world.takeEdits();
}

} // namespace mw
