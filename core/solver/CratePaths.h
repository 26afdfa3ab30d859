#pragma once

#include "core/solver/Layouts.h"
#include "core/solver/RelaxedMaze.h"

namespace mw {

/// The ways in which one crate can be pushed about while the gates are closed. Between two pushes the bot must get to
/// the next side without going through the crate, which rules out much in narrow places.
class CratePaths {
public:
    /// The grid and the maze must outlive this.
    CratePaths(const Grid& grid, const RelaxedMaze& maze, Layouts::Span span);

    struct End {
        QPoint cell;
        int cost = 0;
    };
    /// The cost of one push, given how many commands the bot then needs to get to the next.
    using PushCost = std::function<int(QPoint crate, Direction way, int walkAfter)>;
    /// For each cell, the least cost of pushing a crate from there to one of the ends, with that end's own.
    std::vector<int> costsTo(const QList<End>& ends, const PushCost& cost) const;

private:
    using ByWay = std::array<int, 4>;

    int pushNumber(QPoint crate, Direction way) const { return m_grid.indexOf(crate) * 4 + static_cast<int>(way); }
    ByWay walksAfter(QPoint crate, Direction way);

    const Grid& m_grid;
    const RelaxedMaze& m_maze;
    std::vector<ByWay> m_walks;    ///< From the end of each push to the beginning of the next, by its direction.
    std::vector<int> m_lastVisits; ///< For each pose, the push whose walks last came there.
};

} // namespace mw
