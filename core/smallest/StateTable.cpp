#include "core/smallest/StateTable.h"

namespace mw {

static_assert(2 * conditionCount < 32, "The truths of a state no longer fit an int.");

StateTable::StateTable(const Level& level, int maze) : m_world(level, maze)
{
    addEntry();
}

int StateTable::discover(int state, Command command)
{
    int next = m_space.after(state, command);
    if (next == std::ssize(m_entries))
        addEntry();
    if (const Fate fate = m_space.bot(next).fate; fate != Fate::Playing)
        next = fate == Fate::Won ? won : fell;
    m_entries[state].next[static_cast<int>(command)] = next;
    return next;
}

void StateTable::addEntry()
{
    const auto state = static_cast<int>(m_entries.size());
    Entry entry{};
    entry.next.fill(unknown);
    for (const Condition condition : conditionNames.values()) {
        const bool isTrue = holds(m_space.board(state), m_space.bot(state), condition);
        entry.truths |= (isTrue ? 1 : 2) << 2 * static_cast<int>(condition);
    }
    m_entries.push_back(entry);
}

} // namespace mw
