#pragma once

#include "core/base/EnumSet.h"
#include "core/grid/CellSet.h"
#include "core/grid/Direction.h"
#include "core/grid/Shape.h"
#include "core/grid/Tile.h"

#include <QList>
#include <QRect>

namespace mw {

/// Throws unless a maze may have this size. Whoever makes one calls it before taking memory.
void checkGridSize(qint64 width, qint64 height);

/// A byte for each cell, row by row. Copies share their cells until one is changed, so a snapshot is free.
class Grid {
public:
    Grid() = default;
    explicit Grid(QSize size, Cell fill = 0);

    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QSize size() const { return m_size; }
    QRect rect() const { return {QPoint(), m_size}; }
    const Shape& shape() const { return m_shape; }
    int cellCount() const { return static_cast<int>(m_cells.size()); }

    bool contains(QPoint p) const
    {
        return static_cast<unsigned>(p.x()) < static_cast<unsigned>(width()) &&
               static_cast<unsigned>(p.y()) < static_cast<unsigned>(height());
    }
    int indexOf(QPoint p) const { return p.y() * width() + p.x(); }
    QPoint positionOf(int index) const { return {index % width(), index / width()}; }

    /// Outside the grid is wall.
    Cell at(QPoint p) const { return contains(p) ? cells()[indexOf(p)] : cellOf(Tile::Wall); }
    Tile tile(QPoint p) const { return tileOf(at(p)); }
    bool thinWall(QPoint p, Direction side) const;

    /// These ignore places outside the grid.
    void set(QPoint p, Cell cell);
    void setTile(QPoint p, Tile tile) { set(p, withTile(at(p), tile)); }
    /// Only an edge between two cells can be changed: the border always stops the bot.
    void setThinWall(QPoint p, Direction side, bool present);
    void replace(Tile from, Tile to);

    bool isMarked(QPoint p) const { return contains(p) && m_chalk.has(indexOf(p)); }
    /// A place outside the grid is ignored.
    void setMarked(QPoint p, bool present);
    const CellSet& chalk() const { return m_chalk; }
    /// The cells that have a chalk mark, in reading order.
    QList<QPoint> marks() const { return marksIn(rect()); }
    QList<QPoint> marksIn(QRect area) const;

    const Cell* cells() const { return m_cells.constData(); }
    const Cell* row(int y) const { return cells() + qsizetype{y} * width(); }
    Cell* mutableCells() { return m_cells.data(); }
    Cell* mutableRow(int y) { return mutableCells() + qsizetype{y} * width(); }

    int count(Tile tile) const;
    std::optional<QPoint> find(Tile tile) const;
    /// In reading order.
    QList<QPoint> positions(Tile tile, qsizetype atMost = std::numeric_limits<int>::max()) const;
    EnumSet<Tile> tilesUsed() const;
    bool hasThinWalls() const;

    bool operator==(const Grid& other) const;

private:
    QSize m_size{0, 0};
    Shape m_shape;
    QList<Cell> m_cells;
    CellSet m_chalk;
};

inline bool Grid::thinWall(QPoint p, Direction side) const
{
    return m_shape.thinWallBetween(at(p), at(m_shape.neighbour(p, side)), side);
}

template <class Visit>
void forEachCell(QRect area, const Visit& visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            visit(QPoint(x, y));
    }
}

inline QRect cellRect(QPoint cell)
{
    return {cell, QSize(1, 1)};
}
inline QRect grown(QRect area, int margin)
{
    return area.adjusted(-margin, -margin, margin, margin);
}

/// The rectangle with these two cells at opposite corners.
inline QRect spanning(QPoint a, QPoint b)
{
    return cellRect(a) | cellRect(b);
}

/// The middle one, two or four cells.
inline QRect centreOf(QSize size)
{
    return spanning({(size.width() - 1) / 2, (size.height() - 1) / 2}, {size.width() / 2, size.height() / 2});
}

} // namespace mw
