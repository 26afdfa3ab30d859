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
    class View : public Overlay {
    public:
        View(const ItemSets& sets, const Set& set) : Overlay({Tile::Breakable, Tile::Gem}), m_sets(sets), m_set(set) {}

        Board board() const
        {
            static const Portals none;
            return {m_sets.m_grid, none, this};
        }
        Tile tileAt(QPoint cell, Tile inGrid) const override
        {
            return m_set.has(m_sets.itemAt(cell)) ? Tile::Floor : inGrid;
        }

    private:
        const ItemSets& m_sets;
        const Set& m_set;
    };

    /// Without an estimate, sets have no legs.
    ItemSets(const Terrain& terrain, Estimate* estimate);

    const Set& operator[](int id) const { return m_sets[id]; }
    /// The set after a step that took something, and left the bot in this state.
    int after(int id, const CellEdit& edit, const BotState& bot);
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
