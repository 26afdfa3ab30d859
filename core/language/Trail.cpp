#include "core/language/Trail.h"

namespace mw {

namespace {

Trail beginTrail(World& world)
{
    world.takeEdits();
    return {{Waypoint{world.bot().position}}};
}

void extend(Trail& trail, const StepEvent& event, const Shape& shape)
{
    addWaypoints(trail.way, event, shape);
    for (const CellEdit& edit : event.result.edits)
        trail.edits.append(edit);
}

} // namespace

QList<QPoint> Trail::brokenWalls() const
{
    QList<QPoint> broken;
    for (const CellEdit& edit : edits) {
        if (edit.before == Tile::Breakable)
            broken.append(edit.cell);
    }
    return broken;
}

Trail traceProgram(World world, Machine machine, int stepLimit)
{
    Trail trail = beginTrail(world);
    machine.runTo(world, machine.steps());
    while (!machine.outcome() && machine.steps() < stepLimit) {
        if (const Instruction& next = machine.next(); next.code == Instruction::Act)
            extend(trail, world.foresee(next.command), world.grid().shape());
        machine.runTo(world, machine.steps() + 1);
    }
    trail.whole = machine.outcome().has_value();
    trail.outcome = machine.outcome().value_or(Outcome::Finished);
    trail.end = std::move(world);
    return trail;
}

Trail traceCommands(World world, const QList<Command>& commands)
{
    Trail trail = beginTrail(world);
    for (const Command command : commands) {
        const BotState before = world.bot();
        const StepResult result = world.execute(command);
        extend(trail, {command, result, before, world.bot()}, world.grid().shape());
    }
    trail.outcome = world.bot().fate == Fate::Won ? Outcome::Won : Outcome::Finished;
    trail.end = std::move(world);
    return trail;
}

} // namespace mw
