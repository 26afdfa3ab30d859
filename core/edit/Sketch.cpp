#include "core/edit/Sketch.h"

#include "core/rules/Step.h"

#include <cstring>

#include <QtMath>

namespace mw {
namespace {

/// How many cells from `first` on, in whole eights, all equal `cell`.
int evenStretch(const Cell* first, int available, Cell cell)
{
    const std::uint64_t eight = 0x0101010101010101ULL * cell;
    int length = 0;
    while (length + 8 <= available && std::memcmp(first + length, &eight, 8) == 0)
        length += 8;
    return length;
}

} // namespace

QList<QPoint> cellsBetween(QPoint from, QPoint to)
{
    const qint64 across = std::abs(to.x() - from.x());
    const qint64 down = std::abs(to.y() - from.y());
    QList<QPoint> cells{from};
    for (qint64 x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            from.rx() += to.x() > from.x() ? 1 : -1;
            ++x;
        } else {
            from.ry() += to.y() > from.y() ? 1 : -1;
            ++y;
        }
        cells.append(from);
    }
    return cells;
}

QList<QPoint> cellsBetween(const Shape& shape, QPoint from, QPoint to)
{
    if (shape.isSquare())
        return cellsBetween(from, to);
    const QLineF line(shape.centre(from), shape.centre(to));
    const int stages = qCeil(line.length() * 2);
    QList<QPoint> cells{from};
    for (int stage = 1; stage <= stages; ++stage) {
        const QPoint aim = shape.cellAt(line.pointAt(1.0 * stage / stages));
        // Where the line clips a corner, the way leads round that.
        for (int steps = 0; cells.back() != aim && steps < mostSides; ++steps) {
            const QPoint cell = cells.back();
            const Direction side = std::ranges::min(shape.sides(cell), {}, [&](Direction way) {
                return QLineF(shape.centre(shape.neighbour(cell, way)), shape.centre(aim)).length();
            });
            cells.append(shape.neighbour(cell, side));
        }
    }
    return cells;
}

template <class Draw>
void Sketch::mirrored(const Image& original, const Draw& draw)
{
    for (const Image& image : imagesOf(original, m_grid.size(), m_symmetry)) {
        if (const QRect inside = image.area & m_grid.rect(); !inside.isEmpty()) {
            touch(grown(inside, 1));
            draw(inside, image.tile);
        }
    }
}

void Sketch::touch(QRect area)
{
    m_touched |= area & m_grid.rect();
    m_fresh |= area & m_grid.rect();
}

void Sketch::removeStart()
{
    if (const auto start = m_grid.find(Tile::Start)) {
        m_grid.setTile(*start, Tile::Floor);
        touch(cellRect(*start));
    }
}

void Sketch::paint(QRect area, Tile tile)
{
    if (!m_grid.shape().isSquare() && (!tilesOfAnyShape.has(tile) || !m_grid.hasCell(area.bottomRight())))
        return;
    if (tile == Tile::Start) {
        const QPoint cell = area.bottomRight();
        if (!m_grid.contains(cell))
            return;
        clear(); // Dragging the start leaves no trail of floor.
        removeStart();
        m_grid.setTile(cell, tile);
        return touch(cellRect(cell));
    }
    if (isPortal(tile))
        return placePortal(area.bottomRight(), tile);
    mirrored({area, tile}, [&](QRect image, Tile turned) {
        for (int y = image.top(); y <= image.bottom(); ++y) {
            Cell* cells = m_grid.mutableRow(y) + image.left();
            std::transform(cells, cells + image.width(), cells, [turned](Cell cell) { return withTile(cell, turned); });
        }
    });
}

void Sketch::placePortal(QPoint cell, Tile portal)
{
    clear();
    mirrored({cellRect(cell), portal}, [&](QRect image, Tile) { m_grid.setTile(image.topLeft(), portal); });
}

void Sketch::setThinWall(QPoint cell, Direction side, bool present)
{
    if (!m_grid.shape().isSquare()) {
        m_grid.setThinWall(cell, side, present);
        return touch(spanning(cell, m_grid.shape().neighbour(cell, side)));
    }
    mirrored({spanning(cell, cell + offset(side))}, [&](QRect pair, Tile) {
        if (pair.width() + pair.height() == 3)
            m_grid.setThinWall(pair.topLeft(), pair.width() == 2 ? Direction::Right : Direction::Down, present);
    });
}

void Sketch::setOutline(QRect area, bool present)
{
    for (int x = area.left(); x <= area.right(); ++x) {
        setThinWall({x, area.top()}, Direction::Up, present);
        setThinWall({x, area.bottom()}, Direction::Down, present);
    }
    for (int y = area.top(); y <= area.bottom(); ++y) {
        setThinWall({area.left(), y}, Direction::Left, present);
        setThinWall({area.right(), y}, Direction::Right, present);
    }
}

void Sketch::setMarked(QPoint cell, bool present)
{
    mirrored({cellRect(cell)}, [&](QRect image, Tile) { m_grid.setMarked(image.topLeft(), present); });
}

void Sketch::rubOutMarks(QRect area)
{
    for (const QPoint mark : m_grid.marksIn(area))
        m_grid.setMarked(mark, false);
}

void Sketch::erase(QRect area)
{
    if (m_grid.shape().isSquare()) {
        setOutline(area, false);
    } else {
        forEachCell(area, [this](QPoint cell) {
            for (const Direction side : m_grid.shape().sides(cell))
                setThinWall(cell, side, false);
        });
    }
    mirrored({area}, [&](QRect image, Tile) {
        rubOutMarks(image);
        for (int y = image.top(); y <= image.bottom(); ++y)
            std::memset(m_grid.mutableRow(y) + image.left(), 0, image.width());
    });
}

void Sketch::carve(QPoint from, QPoint to)
{
    if (const std::optional<Direction> side = m_grid.shape().sideBetween(from, to))
        setThinWall(from, *side, false);
    for (const QPoint end : {from, to}) {
        mirrored({cellRect(end)}, [&](QRect image, Tile) {
            if (const Tile tile = m_grid.tile(image.topLeft()); tile == Tile::Wall || tile == Tile::Breakable)
                m_grid.setTile(image.topLeft(), Tile::Floor);
        });
    }
}

void Sketch::fill(QPoint seed, Tile tile)
{
    if (isPlacedSingly(tile))
        return paint(cellRect(seed), tile);
    mirrored({cellRect(seed), tile}, [&](QRect image, Tile turned) { flood(image.topLeft(), turned); });
}

void Sketch::flood(QPoint seed, Tile tile)
{
    const Tile old = m_grid.tile(seed);
    if (old == tile)
        return;
    const int width = m_grid.width();
    const int height = m_grid.height();
    const Cell plain = cellOf(old);
    Cell* cells = m_grid.mutableCells();
    QPoint least = seed;
    QPoint most = seed;
    std::vector<QPoint> seeds{seed};

    // Seeds each stretch of the neighbouring row that the span opens onto. `upper` is whichever row holds the walls
    // between.
    const auto seedRow = [&](int y, int left, int right, const Cell* upper) {
        const Cell* row = cells + y * width;
        bool joined = false;
        for (int x = left; x <= right; ++x) {
            if (right - x >= 16) {
                const int even = joined ? evenStretch(upper + x, evenStretch(row + x, right - x, plain),
                                                      upper == row ? plain : cellOf(tile))
                                        : evenStretch(row + x, right - x, cellOf(tile));
                x += even;
            }
            const bool open = tileOf(row[x]) == old && (upper[x] & wallBelow) == 0;
            if (open && !joined)
                seeds.emplace_back(x, y);
            joined = open && (row[x] & wallRight) == 0;
        }
    };
    while (!seeds.empty()) {
        const QPoint at = seeds.back();
        seeds.pop_back();
        Cell* row = cells + at.y() * width;
        if (tileOf(row[at.x()]) != old)
            continue;
        int left = at.x();
        while (left > 0 && (row[left - 1] & ~wallBelow) == plain)
            --left;
        int right = at.x() + evenStretch(row + at.x(), width - 1 - at.x(), plain);
        if (tileOf(row[right]) != old)
            --right;
        while (right + 1 < width && (row[right] & wallRight) == 0 && tileOf(row[right + 1]) == old)
            ++right;
        std::transform(row + left, row + right + 1, row + left, [tile](Cell cell) { return withTile(cell, tile); });
        least = {std::min(least.x(), left), std::min(least.y(), at.y())};
        most = {std::max(most.x(), right), std::max(most.y(), at.y())};
        if (at.y() > 0)
            seedRow(at.y() - 1, left, right, row - width);
        if (at.y() + 1 < height)
            seedRow(at.y() + 1, left, right, row);
    }
    touch({least, most});
}

void Sketch::stamp(const Grid& clip, QPoint corner)
{
    const QPoint shift = corner - QPoint(1, 1);
    const QRect inner = grown(clip.rect(), -1).translated(shift);
    const QRect area = inner & m_grid.rect();
    if (area.isEmpty())
        return;
    if (const auto start = clip.find(Tile::Start); start && area.contains(*start + shift))
        removeStart();
    rubOutMarks(area);
    for (const QPoint mark : clip.marks())
        m_grid.setMarked(mark + shift, true);
    // The clip adds thin walls along its sides, but takes none of the neighbours' away.
    const QRect withRing = area.adjusted(-1, -1, 0, 0) & m_grid.rect();
    touch(withRing);
    for (int y = withRing.top(); y <= withRing.bottom(); ++y) {
        Cell* cells = m_grid.mutableRow(y);
        const Cell* source = clip.row(y - shift.y());
        for (int x = withRing.left(); x <= withRing.right(); ++x) {
            // Away from the sides, a cell is simply the clip's.
            if (const int plain = area.right() - x; x >= area.left() && y >= area.top() && y < area.bottom()) {
                std::memcpy(cells + x, source + x - shift.x(), plain);
                x += plain;
            }
            const bool inside = x >= area.left() && y >= area.top();
            const Cell kept =
                !inside ? 0xFF : (x == inner.right() ? wallRight : 0) | (y == inner.bottom() ? wallBelow : 0);
            const Cell onBorder =
                (x == m_grid.width() - 1 ? wallRight : 0) | (y == m_grid.height() - 1 ? wallBelow : 0);
            cells[x] = (cells[x] & kept) | (source[x - shift.x()] & ~onBorder);
        }
    }
}

void Sketch::clear()
{
    for (int y = m_touched.top(); y <= m_touched.bottom(); ++y)
        std::memcpy(m_grid.mutableRow(y) + m_touched.left(), m_base.row(y) + m_touched.left(), m_touched.width());
    rubOutMarks(m_touched);
    for (const QPoint mark : m_base.marksIn(m_touched))
        m_grid.setMarked(mark, true);
    for (const int index : m_grid.thirdWalls().differenceFrom(m_base.thirdWalls()).between(0, m_grid.cellCount()))
        m_grid.setThinWall({m_grid.positionOf(index), WallSlot::Third}, m_base.thirdWalls().has(index));
    m_fresh |= m_touched;
    m_touched = {};
}

} // namespace mw
