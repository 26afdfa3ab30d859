#include "core/solver/CostTable.h"

namespace mw {

CostTable::Slot CostTable::find(std::uint64_t key)
{
    Slot& slot = slotFor(key);
    if (slot.block)
        return slot;
    const Slot added{key, &m_blocks.emplace_back()};
    added.block->costs.fill(unreachable);
    slot = added;
    if (m_blocks.size() * 2 > m_slots.size()) {
        for (const Slot& old : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2))) {
            if (old.block)
                slotFor(old.key) = old;
        }
    }
    return added;
}

CostTable::Slot& CostTable::slotFor(std::uint64_t key)
{
    for (std::size_t at = (key * 0x9E3779B97F4A7C15) >> 36;; ++at) {
        Slot& slot = m_slots[at & (m_slots.size() - 1)];
        if (!slot.block || slot.key == key)
            return slot;
    }
}

} // namespace mw
