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

    bool mayPush(QPoint crate, Direction way) const;

private:
    const Grid& m_grid;
    EnumSet<Tile> m_floors;
    QList<QPoint> m_crates;
    QList<QPoint> m_fillablePits;
    std::vector<bool> m_mayHold;
};

} // namespace mw
