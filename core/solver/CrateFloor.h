#pragma once

#include "core/solver/Terrain.h"

namespace mw {

/// Where crates can be pushed, in the optimistic view: no other crate is in the way, and the bot gets everywhere.
class CrateFloor {
public:
    explicit CrateFloor(const Terrain& terrain);

    /// Whether a crate can ever be in that cell or, for a pit, fill it.
    bool mayHold(QPoint cell) const
    {
        return !m_mayHold.empty() && m_grid.contains(cell) && m_mayHold[m_grid.indexOf(cell)];
    }
    const QList<QPoint>& crates() const { return m_crates; }
    const QList<QPoint>& fillablePits() const { return m_fillablePits; }

    struct End {
        QPoint cell;
        int cost = 0;
    };
    using PushCost = std::function<int(QPoint crate, Direction way)>;
    /// For each cell, the least cost of pushing a crate from there to one of the ends, with that end's own.
    std::vector<int> costsTo(const QList<End>& ends, const PushCost& cost) const;

private:
    bool mayPush(QPoint crate, Direction way) const;

    const Grid& m_grid;
    EnumSet<Tile> m_floors;
    QList<QPoint> m_crates;
    QList<QPoint> m_fillablePits;
    std::vector<bool> m_mayHold;
};

} // namespace mw
