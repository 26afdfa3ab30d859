#pragma once

#include "core/edit/Patch.h"
#include "ui/model/settings/Settings.h"

namespace mw {

/// The edge nearest to a place, as a cell and one of its sides.
std::pair<QPoint, Direction> nearestEdge(QPointF place);
/// "Paint 14 walls"
QString paintingName(Tile tile, const Patch& patch);
QString erasingName(const Patch& patch);
QString thinWallsName(const Patch& patch);

/// One gesture of a drawing tool, on a sketch of its own until it is finished.
class Stroke {
public:
    Stroke(const Grid& grid, Tool tool, Tile tile, Symmetry symmetry, bool erases, QPointF start);

    void moveTo(QPointF place);
    Sketch& sketch() { return m_sketch; }
    const Grid& grid() const { return m_sketch.grid(); }
    QString name(const Patch& patch) const;

private:
    void paint(QRect area);
    void followEdges(QPointF place);

    Sketch m_sketch;
    Tool m_tool;
    Tile m_tile;
    bool m_erases;
    QPointF m_start;
    QPoint m_first;
    QPoint m_last;
    QPoint m_corner;
    bool m_leftCorner = false;
};

} // namespace mw
