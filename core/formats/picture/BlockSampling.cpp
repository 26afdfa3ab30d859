#include "core/base/Limits.h"
#include "core/formats/picture/Sampling.h"

#include <QtMath>

namespace mw {
namespace {

/// Blocks are numbered from the lattice's phase, so the numbers may be negative.
class BlockSampler {
public:
    BlockSampler(const Plane& ink, const PictureLattice& lattice)
        : m_ink(ink), m_lattice(lattice), m_unit(lattice.across.pitch, lattice.down.pitch)
    {
    }

    std::optional<Sample> sample() const
    {
        const QRect area(QPoint(m_lattice.acrossEdges.first(), m_lattice.downEdges.first()),
                         QPoint(m_lattice.acrossEdges.end() - 1, m_lattice.downEdges.end() - 1));
        QRect blocks = blocksIn(area, 0.25);
        if (!m_lattice.isExact && blocks.isValid())
            blocks = withRightSides(blocks, area);
        if (!blocks.isValid() || blocks.size() == QSize(1, 1))
            return std::nullopt;
        checkGridSize(blocks.width(), blocks.height());

        Sample sample{ReadMaze(Grid(blocks.size())), boxOf(blocks.topLeft()).topLeft(), m_unit};
        sample.pieces = sample.maze.grid.cellCount();
        if (m_unit == QSizeF(1, 1))
            readPixels(sample);
        else
            readBlocks(sample, blocks, area);
        return m_lattice.isExact || m_unit.width() < 5 || explainsInk(sample.maze.grid, blocks, area)
                   ? std::optional(sample)
                   : std::nullopt;
    }

private:
    /// Thin lines between bare blocks raise no doubt, but they are ink that no wall accounts for.
    bool explainsInk(const Grid& grid, QRect blocks, QRect area) const
    {
        double drawn = 0;
        forEachCell(grid.rect(), [&](QPoint cell) {
            const QRectF seen = boxOf(cell + blocks.topLeft()) & QRectF(area);
            drawn += grid.tile(cell) == Tile::Wall ? seen.width() * seen.height() : 0;
        });
        return drawn > 0.7 * static_cast<double>(m_ink.inkIn(area));
    }

    QRectF boxOf(QPoint block) const
    {
        return {QPointF(m_lattice.across.phase + block.x() * m_unit.width(),
                        m_lattice.down.phase + block.y() * m_unit.height()),
                m_unit};
    }

    /// Those that have at least that share of their width in the area.
    QRect blocksIn(const QRectF& area, double share) const
    {
        const auto numberAt = [](double place, const Ruling& ruling) { return (place - ruling.phase) / ruling.pitch; };
        return {QPoint(qFloor(numberAt(area.left(), m_lattice.across) + share),
                       qFloor(numberAt(area.top(), m_lattice.down) + share)),
                QPoint(qCeil(numberAt(area.right(), m_lattice.across) - share) - 1,
                       qCeil(numberAt(area.bottom(), m_lattice.down) - share) - 1)};
    }

    Plane::Cover coverOf(QPoint block, const QRectF& area) const
    {
        const QRectF box = boxOf(block).intersects(area) ? boxOf(block) & area : boxOf(block);
        const auto insetOf = [](double length) { return length < 5 ? length / 2 : std::max(length / 6, 1.5); };
        return m_ink.coverOf(
            box.adjusted(insetOf(box.width()), insetOf(box.height()), -insetOf(box.width()), -insetOf(box.height())));
    }

    static QRect sideOf(QRect blocks, Direction side)
    {
        const QPoint way = offset(side);
        return spanning({way.x() > 0 ? blocks.right() : blocks.left(), way.y() > 0 ? blocks.bottom() : blocks.top()},
                        {way.x() < 0 ? blocks.left() : blocks.right(), way.y() < 0 ? blocks.top() : blocks.bottom()});
    }

    static QRect without(QRect blocks, Direction side) { return blocks & blocks.translated(-offset(side)); }

    double wallShareOf(QRect strip, const QRectF& area) const
    {
        int walls = 0;
        forEachCell(strip, [&](QPoint block) { walls += coverOf(block, area).inkShare > 0.5 ? 1 : 0; });
        return 1.0 * walls / std::max(strip.width() * strip.height(), 1);
    }

    /// Part of a block outside a closed wall is a frame. Around walls that are not closed, floor is no margin.
    QRect withRightSides(QRect blocks, const QRectF& area) const
    {
        const QRect whole = blocksIn(area, 0.8);
        for (const Direction side : directions) {
            const QRect strip = sideOf(blocks, side);
            if (!strip.intersects(whole) && without(blocks, side).isValid() &&
                wallShareOf(sideOf(without(blocks, side), side), area) >= 0.75)
                blocks = without(blocks, side);
        }
        QRect walled = blocks;
        for (const Direction side : directions) {
            while (without(walled, side).isValid() && wallShareOf(sideOf(walled, side), area) == 0)
                walled = without(walled, side);
        }
        if (std::ranges::all_of(directions,
                                [&](Direction side) { return wallShareOf(sideOf(walled, side), area) >= 0.6; }))
            return walled;
        const QRect all = blocksIn(m_ink.rect(), 0.9);
        return all == blocksIn(m_ink.rect(), 0.1) ? all : blocks;
    }

    static bool isDoubtful(double depth) { return depth > 0.3 && depth < 0.7; }

    void readPixels(Sample& sample) const
    {
        Grid& grid = sample.maze.grid;
        const QPoint corner = sample.origin.toPoint();
        for (int y = 0; y < grid.height(); ++y) {
            const std::uint8_t* pixels = m_ink.row(corner.y() + y) + corner.x();
            std::transform(pixels, pixels + grid.width(), grid.mutableRow(y),
                           [](std::uint8_t value) { return static_cast<Cell>(value >> 7); });
            const auto isGrey = [](std::uint8_t value) { return value > 76 && value < 179; };
            if (const auto grey = std::count_if(pixels, pixels + grid.width(), isGrey); grey > 0) {
                sample.doubt(corner +
                             QPoint(static_cast<int>(std::find_if(pixels, pixels + grid.width(), isGrey) - pixels), y));
                sample.doubts += grey - 1;
            }
        }
    }

    void readBlocks(Sample& sample, QRect blocks, const QRectF& area) const
    {
        QList<QPoint> marked;
        Cell* cells = sample.maze.grid.mutableCells();
        forEachCell(blocks, [&](QPoint block) {
            const Plane::Cover cover = coverOf(block, area);
            const bool isMixed = cover.inkShare > 0.15 && cover.inkShare < 0.85;
            *cells++ = cellOf(cover.inkShare > (isMixed ? 0.7 : 0.5) ? Tile::Wall : Tile::Floor);
            // A letter or a dot leaves the corners of its block bare, and a wall that is off the lattice does not.
            if (isMixed && marked.size() < 2 && m_unit.width() >= 10 && hasBareCorners(block))
                marked.append(block);
            else if (isMixed || isDoubtful(cover.depth))
                sample.doubt(boxOf(block).center());
        });
        for (const QPoint block : std::as_const(marked)) {
            sample.maze.grid.setTile(block - blocks.topLeft(), Tile::Floor);
            sample.maze.marks.append({block - blocks.topLeft(), EndMark::Role::Unknown, Text::tr("drawn mark")});
        }
    }

    bool hasBareCorners(QPoint block) const
    {
        const QRectF box =
            boxOf(block).adjusted(m_unit.width() / 8, m_unit.height() / 8, -m_unit.width() / 8, -m_unit.height() / 8);
        return std::ranges::none_of(
            std::array{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()},
            [&](QPointF corner) { return m_ink.isInk(qFloor(corner.x()), qFloor(corner.y())); });
    }

    const Plane& m_ink;
    const PictureLattice& m_lattice;
    QSizeF m_unit;
};

} // namespace

std::optional<Sample> sampleBlocks(const Plane& ink, const PictureLattice& lattice)
{
    return BlockSampler(ink, lattice).sample();
}

} // namespace mw
