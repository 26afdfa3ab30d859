#include "core/solver/ItemSets.h"

namespace mw {

ItemSets::ItemSets(const Terrain& terrain, Estimate* estimate) : m_grid(terrain.grid), m_estimate(estimate)
{
    // The estimate's gems come first, so that their numbers are the same here and there.
    for (const QPoint gem : estimate ? estimate->gems() : QList<QPoint>())
        m_items.insert(m_grid.indexOf(gem), static_cast<int>(m_items.size()));
    const BotState& bot = terrain.world.bot();
    attachLegs(m_sets.emplace_back(Set{{}, bot.ammo, bot.gemsLeft, bot.keys}));
    m_ids.emplace(std::string(1, static_cast<char>(bot.keys)), 0);
}

int ItemSets::after(int id, const CellEdit& edit, const BotState& bot)
{
    const Set& before = m_sets[id];
    if (isKey(edit.before) && bot.keys == before.keys)
        return id;
    std::string taken = before.taken;
    if (!isKey(edit.before)) {
        const int item = std::min(itemAt(edit.cell), static_cast<int>(m_items.size()));
        m_items.insert(m_grid.indexOf(edit.cell), item);
        taken.resize(std::max<std::size_t>(taken.size(), item / 8 + 1));
        taken[item / 8] = static_cast<char>(taken[item / 8] | 1 << (item % 8));
    }
    const auto [entry, isNew] = m_ids.try_emplace(taken + static_cast<char>(bot.keys), static_cast<int>(m_sets.size()));
    if (isNew) {
        constexpr qint64 overhead = 200;
        m_bytes += overhead + 2 * static_cast<qint64>(taken.size());
        Set& set = m_sets.emplace_back(Set{std::move(taken), bot.ammo, bot.gemsLeft, bot.keys, before.legs});
        if (edit.before != Tile::Breakable)
            attachLegs(set);
    }
    return entry->second;
}

void ItemSets::attachLegs(Set& set)
{
    if (!m_estimate)
        return;
    std::vector<int> gemsLeft;
    std::string key(m_estimate->gems().size() / 8 + 1, '\0');
    for (int gem = 0; gem < m_estimate->gems().size(); ++gem) {
        if (!set.has(gem)) {
            gemsLeft.push_back(gem);
            key[gem / 8] = static_cast<char>(key[gem / 8] | 1 << (gem % 8));
        }
    }
    const auto [entry, isNew] = m_legs.try_emplace(key + static_cast<char>(set.keys));
    if (isNew) {
        entry->second = m_estimate->legs(gemsLeft, set.keys);
        m_bytes += static_cast<qint64>(entry->second.capacity() * sizeof(Estimate::Leg) + key.size()) + 100;
    }
    set.legs = &entry->second;
}

} // namespace mw
