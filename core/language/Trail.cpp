#include "core/language/Trail.h"

namespace mw {

namespace {

void extend(Trail& trail, const World& world, qsizetype takenBefore)
{
    if (world.bot().position != trail.cells.back())
        trail.cells.append(world.bot().position);
    if (world.taken().size() > takenBefore && world.taken().back().tile == Tile::Breakable)
        trail.broken.append(world.taken().back().position);
}

} // namespace

Trail traceProgram(World world, Machine machine, int stepLimit)
{
    Trail trail{{world.bot().position}};
    while (!machine.outcome() && machine.steps() < stepLimit) {
        const qsizetype taken = world.taken().size();
        machine.runTo(world, machine.steps() + 1);
        extend(trail, world, taken);
    }
    trail.whole = machine.outcome().has_value();
    trail.outcome = machine.outcome().value_or(Outcome::Finished);
    trail.end = std::move(world);
    return trail;
}

Trail traceCommands(World world, const QList<Command>& commands)
{
    Trail trail{{world.bot().position}};
    for (const Command command : commands) {
        const qsizetype taken = world.taken().size();
        world.execute(command);
        extend(trail, world, taken);
    }
    trail.outcome = world.bot().fate == Fate::Won ? Outcome::Won : Outcome::Finished;
    trail.end = std::move(world);
    return trail;
}

} // namespace mw
