#include "core/solver/Layouts.h"

namespace mw {

// A field that is left out here only makes the table slower.
std::size_t Layouts::Hash::operator()(const Layout& layout) const
{
    const BotState& bot = layout.bot;
    return qHashMulti(layout.cells.hash(), bot.ammo, bot.checkpoint, bot.keys * 2 + (bot.barriersFlipped ? 1 : 0));
}

Layouts::Layouts(const World& world, Span span) : m_world(world), m_span(span)
{
    add({{}, withoutPose(world.bot())});
}

int Layouts::changed(int number, std::span<const CellEdit> edits, const BotState& bot)
{
    const Grid& grid = m_world.grid();
    m_draft.cells = m_layouts[number]->cells;
    m_draft.bot = bot;
    for (const CellEdit& edit : edits)
        m_draft.cells.set(grid.indexOf(edit.cell), edit.after, grid.tile(edit.cell));
    return add(m_draft);
}

int Layouts::add(const Layout& layout)
{
    const auto [entry, isNew] = m_numbers.try_emplace(layout, count());
    if (isNew) {
        constexpr qint64 overhead = 80;
        m_bytes += overhead + static_cast<qint64>(sizeof(Layout) + layout.cells.bytes());
        m_layouts.push_back(&entry->first);
    }
    return entry->second;
}

} // namespace mw
