#include "core/solver/StateSpace.h"

namespace mw {

namespace {

EnumSet<Tile> tilesReplacedBy(const CellEdits& edits)
{
    EnumSet<Tile> tiles;
    for (const CellEdit& edit : edits)
        tiles.set(edit.before);
    return tiles;
}

std::pair<int, int> readingOrder(QPoint cell)
{
    return {cell.y(), cell.x()};
}

} // namespace

StateSpace::ChangedCells::ChangedCells(CellEdits net) : Overlay(tilesReplacedBy(net)), edits(std::move(net)) {}

Tile StateSpace::ChangedCells::tileAt(QPoint cell, Tile inGrid) const
{
    const auto found = std::ranges::lower_bound(edits, readingOrder(cell), {},
                                                [](const CellEdit& edit) { return readingOrder(edit.cell); });
    return found != edits.end() && found->cell == cell ? found->after : inGrid;
}

// A field that is left out here only makes the table slower.
std::size_t StateSpace::StateHash::operator()(const State& state) const
{
    const BotState& bot = state.bot;
    return qHashMulti(0, bot.position.x() << 16 | bot.position.y() << 3 | static_cast<int>(bot.facing), bot.ammo,
                      state.cells);
}

StateSpace::StateSpace(const World& world) : m_world(world)
{
    number({world.bot(), numberCells({})});
}

Board StateSpace::board(int state) const
{
    return m_world.board(&m_cells[m_states[state].cells]);
}

int StateSpace::after(int state, Command command)
{
    State next = m_states[state];
    const StepResult result = step(board(state), next.bot, command);
    // Within one run, the checkpoint makes no difference.
    next.bot.checkpoint = m_world.bot().checkpoint;
    if (!result.edits.isEmpty())
        next.cells =
            numberCells(netEdits(m_cells[next.cells].edits + CellEdits(result.edits.begin(), result.edits.end())));
    return number(next);
}

int StateSpace::numberCells(CellEdits net)
{
    std::u32string key;
    for (const CellEdit& edit : std::as_const(net))
        key += static_cast<char32_t>(qint64{m_world.grid().indexOf(edit.cell)} * (tileBits + 1) + cellOf(edit.after));
    const auto [entry, isNew] = m_cellNumbers.try_emplace(std::move(key), static_cast<int>(m_cells.size()));
    if (isNew) {
        constexpr qint64 overhead = 200;
        m_bytes += overhead + net.capacity() * static_cast<qint64>(sizeof(CellEdit) + 2 * sizeof(char32_t));
        m_cells.emplace_back(std::move(net));
    }
    return entry->second;
}

int StateSpace::number(const State& state)
{
    const auto [entry, isNew] = m_numbers.try_emplace(state, count());
    if (isNew) {
        constexpr qint64 overhead = 48;
        m_bytes += overhead + 2 * static_cast<qint64>(sizeof(State));
        m_states.push_back(state);
    }
    return entry->second;
}

} // namespace mw
