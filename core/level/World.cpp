#include "core/level/World.h"

#include "core/base/Error.h"

namespace mw {
namespace {

QString describeArrival(const StepEvent& event)
{
    const QString place = positionText(event.after.position);
    if (event.after.fate == Fate::Won)
        return Text::tr("won at %1").arg(place);
    if (event.after.fate == Fate::Fell)
        return Text::tr("fell into the pit at %1").arg(place);
    if (event.result.taken != Tile::Floor)
        return Text::tr("took the %1 at %2").arg(tileName(event.result.taken), place);
    if (event.after.checkpoint != event.before.checkpoint)
        return Text::tr("reached the checkpoint at %1").arg(place);
    return Text::tr("now at %1").arg(place);
}

QString describeEffect(const StepEvent& event)
{
    switch (event.result.effect) {
    case Effect::Moved:
    case Effect::Jumped: return describeArrival(event);
    case Effect::Turned: return Text::tr("facing %1").arg(directionWord(event.after.facing));
    case Effect::Bumped: return Text::tr("bumped, facing %1").arg(directionWord(event.after.facing));
    case Effect::Missed: return Text::tr("missed");
    case Effect::Destroyed: return Text::tr("broke the wall at %1").arg(positionText(event.result.target));
    case Effect::NoAmmo: return Text::tr("no shots left");
    }
    return {};
}

} // namespace

QString describe(const StepEvent& event)
{
    return commandNames(event.command) + ": " + describeEffect(event);
}

World::World(const Level& level, int maze) : m_grid(level.mazes[maze].grid)
{
    m_start.position = m_start.checkpoint = m_grid.find(Tile::Start).value_or(QPoint());
    m_start.facing = level.mazes[maze].facing;
    m_start.ammo = level.ammo.value_or(unlimitedAmmo);
    m_start.gemsLeft = m_grid.count(Tile::Gem);
    m_start.lastGemWins = !m_grid.find(Tile::Goal);
    m_bot = m_start;
}

StepEvent World::perform(Command command)
{
    const BotState before = m_bot;
    const StepResult result = execute(command);
    return {command, result, before, m_bot};
}

void World::returnToCheckpoint()
{
    place(m_bot.checkpoint, m_start.facing);
}

void World::place(QPoint position, Direction facing)
{
    m_bot.position = position;
    m_bot.facing = facing;
    m_bot.fate = Fate::Playing;
}

void World::restore(const BotState& bot, const QList<Taken>& history, qsizetype takenCount)
{
    while (m_taken.size() > takenCount) {
        const Taken last = m_taken.takeLast();
        m_grid.setTile(last.position, last.tile);
    }
    while (m_taken.size() < takenCount)
        take(history[m_taken.size()]);
    m_bot = bot;
}

void World::take(Taken taken)
{
    m_grid.setTile(taken.position, Tile::Floor);
    m_taken.append(taken);
}

} // namespace mw
