#pragma once

#include "core/solver/Estimate.h"

#include <QHash>

#include <deque>
#include <unordered_map>

namespace mw {

/// Numbers each combination of shot walls and collected things that a search meets, so that a state stays small.
/// Set 0 is the world as it is.
class ItemSets {
public:
    struct Set {
        std::string taken; ///< A bit for each item, in the order in which the search first took them.
        int ammo = unlimitedAmmo;
        int gemsLeft = 0;
        Keys keys = 0;
        const std::vector<Estimate::Leg>* legs = nullptr;

        bool has(int item) const
        {
            return static_cast<std::size_t>(item / 8) < taken.size() && (taken[item / 8] >> (item % 8) & 1) != 0;
        }
    };

    /// The maze as it is under one set.
    struct Board {
        const ItemSets& sets;
        const Set& set;

        Cell at(QPoint position) const
        {
            const Cell cell = sets.m_grid.at(position);
            const bool gone =
                (tileOf(cell) == Tile::Breakable || tileOf(cell) == Tile::Gem) && set.has(sets.itemAt(position));
            return gone ? withTile(cell, Tile::Floor) : cell;
        }
    };

    /// Without an estimate, sets have no legs.
    ItemSets(const Terrain& terrain, Estimate* estimate);

    const Set& operator[](int id) const { return m_sets[id]; }
    /// The set after a step that took something, and left the bot in this state.
    int after(int id, const StepResult& result, const BotState& bot);
    qint64 bytes() const { return m_bytes; }

private:
    int itemAt(QPoint position) const
    {
        return m_items.value(m_grid.indexOf(position), std::numeric_limits<int>::max());
    }
    void attachLegs(Set& set);

    const Grid& m_grid;
    Estimate* m_estimate;
    QHash<int, int> m_items;
    std::deque<Set> m_sets;
    std::unordered_map<std::string, int> m_ids;
    std::unordered_map<std::string, std::vector<Estimate::Leg>> m_legs;
    qint64 m_bytes = 0;
};

} // namespace mw
