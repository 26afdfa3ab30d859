#include "core/level/World.h"

#include "core/base/Error.h"
#include "core/base/Random.h"

namespace mw {
World::World(const Level& level, int maze) : m_grid(level.mazes[maze].grid)
{
    const EnumSet<Tile> used = m_grid.tilesUsed();
    m_portals = Portals(m_grid, used);
    m_start.position = m_grid.find(Tile::Start).value_or(QPoint());
    m_start.checkpoint = m_start.position;
    m_start.facing = m_grid.shape().keptSide(m_start.position, level.mazes[maze].facing);
    m_start.ammo = level.ammo.value_or(unlimitedAmmo);
    m_start.gemsLeft = used.has(Tile::Gem) ? m_grid.count(Tile::Gem) : 0;
    m_start.emptyPlates = used.hasAny(plateTiles) ? m_grid.count(Tile::Plate) : noPlates;
    m_start.lastGemWins = !used.has(Tile::Goal);
    m_bot = m_start;
}

StepEvent World::foresee(Command command) const
{
    StepEvent event{command, {}, m_bot, m_bot};
    event.result = step(board(), event.after, command);
    return event;
}

BotState World::returned(BotState bot) const
{
    bot.position = bot.checkpoint;
    bot.facing = m_grid.shape().keptSide(bot.position, m_start.facing);
    bot.fate = Fate::Playing;
    return bot;
}

void World::place(QPoint position, Direction facing)
{
    m_bot.position = position;
    m_bot.facing = m_grid.shape().keptSide(position, facing);
    m_bot.fate = Fate::Playing;
}

void World::change(const CellEdits& edits, const BotState& bot)
{
    for (const CellEdit& edit : edits)
        apply(edit);
    m_bot = bot;
}

CellEdits World::takeEdits()
{
    m_netEditCount = 0;
    return std::exchange(m_edits, {});
}

void World::apply(const CellEdit& edit)
{
    const auto place = static_cast<std::uint64_t>(m_grid.indexOf(edit.cell)) * cellValues;
    const auto mixIn = [this](std::uint64_t seed) {
        Random random(seed);
        for (std::uint64_t& half : m_hash)
            half ^= random.next();
    };
    if (edit.before != edit.after) {
        m_grid.setTile(edit.cell, edit.after);
        mixIn(place + cellOf(edit.before));
        mixIn(place + cellOf(edit.after));
    }
    if (edit.flipsMark) {
        m_grid.setMarked(edit.cell, !m_grid.isMarked(edit.cell));
        mixIn(place + tileCount);
    }

    // A program can change the same cells to and fro for millions of steps.
    constexpr qsizetype slack = 4096;
    m_edits.append(edit);
    if (m_edits.size() > 2 * m_netEditCount + slack) {
        m_edits = netEdits(std::move(m_edits));
        m_netEditCount = m_edits.size();
    }
}

} // namespace mw
