#include "core/smallest/StateTable.h"

namespace mw {

Cell StateTable::Board::at(QPoint position) const
{
    const Cell cell = grid.at(position);
    const bool gone = grid.contains(position) && std::ranges::binary_search(state.taken, grid.indexOf(position));
    return gone ? withTile(cell, Tile::Floor) : cell;
}

StateTable::StateTable(const Level& level, int maze) : m_grid(level.mazes[maze].grid)
{
    number({World(level, maze).bot()});
}

int StateTable::discover(int state, Command command)
{
    State next = m_states[state];
    const StepResult result = step(Board{m_grid, m_states[state]}, next.bot, command);
    if (result.taken != Tile::Floor) {
        const int index = m_grid.indexOf(result.target);
        next.taken.insert(std::ranges::lower_bound(next.taken, index), index);
    }
    const Fate fate = next.bot.fate;
    const int outcome = fate == Fate::Playing ? number(std::move(next)) : fate == Fate::Won ? won : fell;
    return m_entries[state].next[static_cast<int>(command)] = outcome;
}

int StateTable::number(State state)
{
    std::u32string key(state.taken.begin(), state.taken.end());
    key += static_cast<char32_t>(m_grid.indexOf(state.bot.position) * 4 + static_cast<int>(state.bot.facing));
    key += static_cast<char32_t>(state.bot.ammo);
    const auto [known, isNew] = m_numbers.try_emplace(std::move(key), static_cast<int>(m_states.size()));
    if (isNew) {
        Entry entry{};
        entry.next.fill(unknown);
        for (const Condition condition : conditionNames.values())
            entry.truths |= (holds(Board{m_grid, state}, state.bot, condition) ? 1 : 2)
                            << 2 * static_cast<int>(condition);
        m_bytes += static_cast<qint64>(400 + state.taken.size() * 3 * sizeof(int));
        m_entries.push_back(entry);
        m_states.push_back(std::move(state));
    }
    return known->second;
}

} // namespace mw
