#include "core/grid/Grid.h"

#include "core/base/Error.h"
#include "core/base/HugePages.h"
#include "core/base/Limits.h"

#include <cstring>

namespace mw {
namespace {

// Few enough cells that a byte can count them, which lets the compiler compare sixteen at once.
constexpr int scanBlock = 240;

/// Calls `visit(first, length)` for each block in turn, until it gives false.
template <class Visit>
void forEachBlock(const Grid& grid, const Visit& visit)
{
    // The processor does not read ahead across pages by itself, and a large maze would wait for memory half the time.
    constexpr int lookAhead = 4096;
    constexpr int cacheLine = 64;
    const int count = grid.cellCount();
    for (int first = 0; first < count; first += scanBlock) {
        for (int line = 0; line < scanBlock && first + lookAhead + scanBlock < count; line += cacheLine)
            __builtin_prefetch(grid.cells() + first + lookAhead + line);
        if (!visit(first, std::min(scanBlock, count - first)))
            return;
    }
}

Cell bitsInBlock(const Cell* cells, int length)
{
    Cell any = 0;
    for (int i = 0; i < length; ++i)
        any |= cells[i];
    return any;
}

int countInBlock(const Cell* cells, int length, Tile tile)
{
    std::uint8_t found = 0;
    for (int i = 0; i < length; ++i)
        found += tileOf(cells[i]) == tile ? 1 : 0;
    return found;
}

} // namespace

void checkGridSize(qint64 width, qint64 height)
{
    if (width < 1 || height < 1)
        throw Error(Text::tr("a maze of %1×%2 cells is empty").arg(width).arg(height));
    if (width > limits::side || height > limits::side)
        throw Error(
            Text::tr("a maze of %1×%2 cells is past the limit of %3×%3").arg(width).arg(height).arg(limits::side));
}

void checkGridSize(ShapeKind kind, QSize size)
{
    if (kind != ShapeKind::Circle)
        checkGridSize(size.width(), size.height());
    else if (size.height() < 2 || size.height() > limits::rings)
        throw Error(Text::tr("a circle has from 2 to %1 rings, not %2").arg(limits::rings).arg(size.height()));
    if (kind != ShapeKind::Square && kind != ShapeKind::Circle &&
        std::max(size.width(), size.height()) > limits::shapedSide)
        throw Error(Text::tr("a maze of %1 has at most %2×%2 cells").arg(shapeWord(kind)).arg(limits::shapedSide));
    if (kind == ShapeKind::Triangle && size.width() < 2)
        throw Error(Text::tr("a maze of triangles must be at least two cells wide, or its rows would not join"));
}

Grid::Grid(ShapeKind kind, QSize size) : Grid(kind == ShapeKind::Circle ? Rings(size.height()).gridSize() : size)
{
    m_shape = {kind, height()};
    for (int y = 0; y < height(); ++y)
        std::fill(mutableRow(y) + m_shape.cellsInRow(y, width()), mutableRow(y) + width(), cellOf(Tile::Paper));
}

Grid::Grid(QSize size, Cell fill) : m_size(size)
{
    const qsizetype count = qsizetype{size.width()} * size.height();
    reserveInHugePages(m_cells, count);
    m_cells.resize(count);
    if (fill != 0)
        std::memset(m_cells.data(), fill, m_cells.size());
}

void Grid::set(QPoint p, Cell cell)
{
    if (contains(p) && at(p) != cell)
        m_cells[indexOf(p)] = cell;
}

void Grid::setThinWall(QPoint p, Direction side, bool present)
{
    if (hasCell(p) && contains(m_shape.neighbour(p, side)))
        setThinWall(m_shape.wallSlot(p, side), present);
}

void Grid::setThinWall(WallSlot slot, bool present)
{
    const auto bit = static_cast<Cell>(wallRight << slot.number);
    if (slot.number != WallSlot::Third)
        set(slot.owner, present ? at(slot.owner) | bit : at(slot.owner) & ~bit);
    else if (contains(slot.owner))
        m_thirdWalls.set(indexOf(slot.owner), present);
}

void Grid::replace(Tile from, Tile to)
{
    if (!find(from))
        return;
    for (Cell& cell : m_cells)
        cell = tileOf(cell) == from ? withTile(cell, to) : cell;
}

void Grid::setMarked(QPoint p, bool present)
{
    if (contains(p))
        m_chalk.set(indexOf(p), present);
}

QList<QPoint> Grid::marksIn(QRect area) const
{
    QList<QPoint> found;
    area &= rect();
    for (int y = area.top(); y <= area.bottom() && m_chalk.count() > 0; ++y) {
        const int first = indexOf({area.left(), y});
        for (const int index : m_chalk.between(first, first + area.width()))
            found.append(positionOf(index));
    }
    return found;
}

int Grid::count(Tile tile) const
{
    int total = 0;
    forEachBlock(*this, [&](int first, int length) {
        total += countInBlock(cells() + first, length, tile);
        return true;
    });
    return total;
}

std::optional<QPoint> Grid::find(Tile tile) const
{
    const QList<QPoint> first = positions(tile, 1);
    return first.isEmpty() ? std::nullopt : std::optional(first.front());
}

std::optional<QPoint> Grid::findLast(Tile tile) const
{
    for (int index = cellCount() - 1; index >= 0; --index) {
        if (tileOf(cells()[index]) == tile)
            return positionOf(index);
    }
    return std::nullopt;
}

QList<QPoint> Grid::positions(Tile tile, qsizetype atMost) const
{
    QList<QPoint> found;
    forEachBlock(*this, [&](int first, int length) {
        int left = countInBlock(cells() + first, length, tile);
        for (int i = first; left > 0 && found.size() < atMost; ++i) {
            if (tileOf(cells()[i]) == tile) {
                found.append(positionOf(i));
                --left;
            }
        }
        return found.size() < atMost;
    });
    return found;
}

EnumSet<Tile> Grid::tilesUsed() const
{
    EnumSet<Tile> used;
    forEachBlock(*this, [&](int first, int length) {
        const Cell* block = cells() + first;
        const Cell any = bitsInBlock(block, length);
        if (isFloorOrWall(any) && used.has(Tile::Floor) && used.has(tileOf(any)))
            return true;
        for (int i = 0; i < length; ++i)
            used.set(tileOf(block[i]));
        return true;
    });
    return used;
}

bool Grid::hasThinWalls() const
{
    bool hasAny = m_thirdWalls.count() > 0;
    forEachBlock(*this, [&](int first, int length) {
        hasAny = hasAny || (bitsInBlock(cells() + first, length) & wallBits) != 0;
        return !hasAny;
    });
    return hasAny;
}

QString lackOfSquares(const Grid& grid, const QString& what)
{
    if (grid.shape().isSquare())
        return {};
    return Text::tr("%1 needs squares, and this maze has %2").arg(what, shapeWord(grid.shape().kind()));
}

void requireSquares(const Grid& grid, const QString& what)
{
    if (!grid.shape().isSquare())
        throw Error(lackOfSquares(grid, what));
}

bool Grid::operator==(const Grid& other) const
{
    return m_size == other.m_size && m_shape == other.m_shape && m_chalk == other.m_chalk &&
           m_thirdWalls == other.m_thirdWalls &&
           (cells() == other.cells() || std::memcmp(cells(), other.cells(), cellCount()) == 0);
}

} // namespace mw
