#pragma once

#include "core/edit/Symmetry.h"
#include "core/rules/Tiles.h"

namespace mw {

/// The cells from one to another, each sharing a side with the last, so that a wall drawn on them has no leak.
QList<QPoint> cellsBetween(QPoint from, QPoint to);

/// The same in any shape, near the straight line between them.
QList<QPoint> cellsBetween(const Shape& shape, QPoint from, QPoint to);

/// The start or a portal is one cell that follows the pointer, whatever the tool would draw.
inline bool isPlacedSingly(Tile tile)
{
    return tile == Tile::Start || isPortal(tile);
}

/// A private copy of a grid to draw on. A whole gesture is drawn here and then becomes one change, or is dropped.
/// Symmetries, outlines, filling and stamping are for squares only.
class Sketch {
public:
    explicit Sketch(Grid base, Symmetry symmetry = Symmetry::None)
        : m_base(base), m_grid(std::move(base)), m_symmetry(m_grid.shape().isSquare() ? symmetry : Symmetry::None)
    {
    }

    const Grid& base() const { return m_base; }
    const Grid& grid() const { return m_grid; }
    /// Holds every cell that differs from the base.
    QRect touched() const { return m_touched; }
    /// What has changed since the last call, for redrawing.
    QRect takeFresh() { return std::exchange(m_fresh, {}); }

    /// Painting the start moves it, and is not mirrored. An arrow's images point as the symmetry has it.
    void paint(QRect area, Tile tile);
    void setThinWall(QPoint cell, Direction side, bool present);
    /// The thin walls along the sides of the area.
    void setOutline(QRect area, bool present);
    void setMarked(QPoint cell, bool present);
    /// Floor, with no mark on it and no thin wall in or around it.
    void erase(QRect area);
    /// Opens the way between two neighbouring cells, or opens one cell. It spares all that the bot can walk on.
    void carve(QPoint from, QPoint to);
    /// Paints all cells of the same tile that can be reached without crossing a thin wall.
    void fill(QPoint seed, Tile tile);
    /// Puts down a clip (see Reshape.h) with its first cell at `corner`.
    void stamp(const Grid& clip, QPoint corner);

    /// Takes all drawing back.
    void clear();

private:
    template <class Draw>
    void mirrored(const Image& original, const Draw& draw);
    void placePortal(QPoint cell, Tile portal);
    void touch(QRect area);
    void removeStart();
    void rubOutMarks(QRect area);
    void flood(QPoint seed, Tile tile);

    Grid m_base;
    Grid m_grid;
    Symmetry m_symmetry;
    QRect m_touched;
    QRect m_fresh;
};

} // namespace mw
