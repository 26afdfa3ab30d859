#pragma once

#include "core/grid/Grid.h"

class QPainter;

namespace mw {

/// The start and the goals, marked so that they can be found where cells are too small to see.
class Landmarks {
public:
    void invalidate(QRect cells) { m_stale |= cells; }
    void invalidateAll();
    /// One unit is a cell.
    void paint(QPainter& painter, const Grid& grid, qreal radiusInPixels);

private:
    void refresh(const Grid& grid);

    QList<QPoint> m_cells;
    QRect m_stale;
};

/// Rings the cells that the tile in that cell works with, and joins them to it.
void paintLinks(QPainter& painter, const Grid& grid, QPoint cell, QRect visible);

} // namespace mw
