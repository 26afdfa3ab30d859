#pragma once

#include "core/formats/Ends.h"

namespace mw {

/// The sides of each cell, as the formats with one record a cell list them. Neighbours must agree.
class SideTable {
public:
    explicit SideTable(QSize size) : m_sides(size) {}

    /// `walls` has a bit for each Direction. False where the cell was given before.
    bool give(QPoint cell, unsigned walls);
    LineMaze toMaze(Source& source) const;

    static unsigned wallsOf(const Grid& grid, QPoint cell);

private:
    Grid m_sides;
};

} // namespace mw
