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

/// The same for any shape, with a circle's rings as the height.
void checkGridSize(ShapeKind kind, QSize size);

/// A byte for each cell, row by row. Copies share their cells until one is changed, so a snapshot is free.
class Grid {
public:
    Grid() = default;
    explicit Grid(QSize size, Cell fill = 0);
    /// A circle takes only the height, as its rings. Its rows are filled up with paper.
    Grid(ShapeKind kind, QSize size);

    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QSize size() const { return m_size; }
    QRect rect() const { return {QPoint(), m_size}; }
    const Shape& shape() const { return m_shape; }
    /// The room that it takes when it is drawn.
    QSizeF extent() const { return m_shape.extent(m_size); }
    int cellCount() const { return static_cast<int>(m_cells.size()); }

    bool contains(QPoint p) const
    {
        return static_cast<unsigned>(p.x()) < static_cast<unsigned>(width()) &&
               static_cast<unsigned>(p.y()) < static_cast<unsigned>(height());
    }
    /// The same, but false for what only fills up the row of a ring.
    bool hasCell(QPoint p) const { return contains(p) && p.x() < m_shape.cellsInRow(p.y(), width()); }
    /// Whether the cell lies inside the maze's outline.
    bool isInside(QPoint p) const { return contains(p) && tileOf(cells()[indexOf(p)]) != Tile::Paper; }
    int indexOf(QPoint p) const { return p.y() * width() + p.x(); }
    QPoint positionOf(int index) const { return {index % width(), index / width()}; }

    /// Outside the grid is wall.
    Cell at(QPoint p) const { return contains(p) ? cells()[indexOf(p)] : cellOf(Tile::Wall); }
    Tile tile(QPoint p) const { return tileOf(at(p)); }
    bool thinWall(QPoint p, Direction side) const;
    bool thinWall(WallSlot slot) const
    {
        if (slot.number == WallSlot::Third)
            return contains(slot.owner) && m_thirdWalls.has(indexOf(slot.owner));
        return (at(slot.owner) & wallRight << slot.number) != 0;
    }
    /// The cells that have the one thin wall which a Cell has no bit for.
    const CellSet& thirdWalls() const { return m_thirdWalls; }

    /// These ignore places outside the grid.
    void set(QPoint p, Cell cell);
    void setTile(QPoint p, Tile tile) { set(p, withTile(at(p), tile)); }
    /// Only an edge between two cells can be changed: the border always stops the bot.
    void setThinWall(QPoint p, Direction side, bool present);
    void setThinWall(WallSlot slot, bool present);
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
    std::optional<QPoint> findLast(Tile tile) const;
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
    CellSet m_thirdWalls;
};

inline bool Grid::thinWall(QPoint p, Direction side) const
{
    if (m_shape.isSquare()) [[likely]]
        return Squares::thinWallBetween(at(p), at(p + offset(side)), side);
    return thinWall(m_shape.wallSlot(p, side));
}

/// Why something is not to be had in this maze: "Fill needs squares, and this maze has hexagons". Empty on squares.
QString lackOfSquares(const Grid& grid, const QString& what);
/// Throws that.
void requireSquares(const Grid& grid, const QString& what);

template <class Visit>
void forEachCell(QRect area, const Visit& visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            visit(QPoint(x, y));
    }
}

/// The cells of the grid that reach into that part of its extent, and a few more.
template <class Visit>
void forEachCellNear(const Grid& grid, const QRectF& area, const Visit& visit)
{
    for (const QRect cells : grid.shape().cellsNear(area))
        forEachCell(cells & grid.rect(), visit);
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

/// The whole units that hold the grid's extent. On squares, these are its cells.
inline QRect wholeOf(const Grid& grid)
{
    return QRectF({}, grid.extent()).toAlignedRect();
}

/// The middle one, two or four cells.
inline QRect centreOf(QSize size)
{
    return spanning({(size.width() - 1) / 2, (size.height() - 1) / 2}, {size.width() / 2, size.height() / 2});
}

} // namespace mw
