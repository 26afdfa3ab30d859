#include "core/language/Trail.h"

namespace mw {

namespace {

Trail beginTrail(World& world)
{
    world.takeEdits();
    return {{world.bot().position}};
}

void extend(Trail& trail, World& world)
{
    if (world.bot().position != trail.cells.back())
        trail.cells.append(world.bot().position);
    if (!world.edits().isEmpty())
        trail.edits += world.takeEdits();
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
    while (!machine.outcome() && machine.steps() < stepLimit) {

        machine.runTo(world, machine.steps() + 1);
        extend(trail, world);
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

        world.execute(command);
        extend(trail, world);
    }
    trail.outcome = world.bot().fate == Fate::Won ? Outcome::Won : Outcome::Finished;
    trail.end = std::move(world);
    return trail;
}

} // namespace mw
