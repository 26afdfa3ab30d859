#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/formats/picture/Sampling.h"

#include <QLine>
#include <QtMath>

#include <numeric>

namespace mw {
namespace {

/// The lines of the lattice along one axis.
struct Axis {
    std::vector<double> starts;
    double thickness = 0;
    double gap = 0; ///< Between two lines.

    Axis(const EdgeProfile& edges, const Ruling& ruling)
        : thickness(ruling.thickness), gap(ruling.pitch - ruling.thickness)
    {
        const auto numberAt = [&](double place) { return (place - ruling.phase - thickness / 2) / ruling.pitch; };
        for (int line = qCeil(numberAt(edges.first()) - 0.3); line <= numberAt(edges.end()) + 0.3; ++line)
            starts.push_back(edges.lineNear(ruling.phase + line * ruling.pitch, ruling));
    }

    int cells() const { return static_cast<int>(starts.size()) - 1; }
    /// Without its sides, where lines blur or overshoot.
    std::pair<double, double> coreOf(int cell) const
    {
        return {starts[cell] + thickness + gap / 5, starts[cell + 1] - gap / 5};
    }
};

/// A stroke that crosses a cell is a wall that the lattice has missed, and no mark.
enum class Filling : std::uint8_t { Clean, Marked, Crossed, Solid };

class LineSampler {
public:
    LineSampler(const Plane& ink, const PictureLattice& lattice)
        : m_ink(ink),
          m_lattice(lattice), m_axes{Axis(lattice.acrossEdges, lattice.across), Axis(lattice.downEdges, lattice.down)}
    {
    }

    std::optional<Sample> sample()
    {
        if (size().isEmpty() || std::max(size().width(), size().height()) > limits::side ||
            (!m_lattice.isExact && !looksHollow()))
            return std::nullopt;
        const bool isGridPaper = hasEveryEdge();
        for (int turn = 0; turn < 8 && !isGridPaper && !m_lattice.isExact; ++turn)
            trim(turn % 2, turn / 2 % 2 == 1);

        Sample sample{ReadMaze(Grid())};
        sample.origin = {m_axes[0].starts.front() + m_axes[0].thickness / 2,
                         m_axes[1].starts.front() + m_axes[1].thickness / 2};
        sample.pitch = {(m_axes[0].starts.back() - m_axes[0].starts.front()) / size().width(),
                        (m_axes[1].starts.back() - m_axes[1].starts.front()) / size().height()};
        sample.isRuled = true;
        sample.hasThickWalls = m_axes[0].thickness > m_axes[0].gap;
        sample.pieces = qint64{3} * size().width() * size().height();
        if (isGridPaper)
            sample.maze = ReadMaze(Grid(size()));
        else
            readEdges(sample);
        readCells(sample, isGridPaper);
        if (!isGridPaper && (hasMargin() || (!m_lattice.isExact && (fitsMoreCells() || overhangsInk())) ||
                             (sample.maze.gaps->size() < 2 && touchesBorder())))
            sample.doubt(sample.origin);
        const bool isMaze =
            size().width() * size().height() >= 2 &&
            (isGridPaper ? m_axes[0].thickness * 3 < m_axes[0].gap
                         : usesEveryLine(sample) && sample.maze.grid.count(Tile::Wall) * 6 <=
                                                        (sample.hasThickWalls ? 0 : sample.maze.grid.cellCount()));
        return isMaze || m_lattice.isExact ? std::optional(sample) : std::nullopt;
    }

private:
    QSize size() const { return {m_axes[0].cells(), m_axes[1].cells()}; }

    const EdgeProfile& edgesOf(int axis) const { return axis == 0 ? m_lattice.acrossEdges : m_lattice.downEdges; }

    QRectF coreOf(QPoint cell) const
    {
        const auto [left, right] = m_axes[0].coreOf(cell.x());
        const auto [top, bottom] = m_axes[1].coreOf(cell.y());
        return {QPointF(left, top), QPointF(right, bottom)};
    }

    Filling fillingOf(QPoint cell) const
    {
        const QRectF core = coreOf(cell);
        const double share = m_ink.coverOf(core).inkShare;
        if (share > 0.9)
            return Filling::Solid;
        const QRect pixels(QPoint(qCeil(core.left()), qCeil(core.top())),
                           QPoint(qFloor(core.right()) - 1, qFloor(core.bottom()) - 1));
        if (std::min(pixels.width(), pixels.height()) < 4)
            return share < 0.2 ? Filling::Clean : Filling::Crossed;

        const auto touches = [&](QPoint one, QPoint other) { return m_ink.inkIn(spanning(one, other)) > 0 ? 1 : 0; };
        const int sides =
            touches(pixels.topLeft(), pixels.topRight()) + touches(pixels.bottomLeft(), pixels.bottomRight()) +
            touches(pixels.topLeft(), pixels.bottomLeft()) + touches(pixels.topRight(), pixels.bottomRight());
        const qint64 ink = sides >= 2 ? m_ink.inkIn(pixels) : 0;
        if (ink >= pixels.width() && !isIsland(cell))
            return Filling::Crossed;
        return share < 0.1 ? Filling::Clean : Filling::Marked;
    }

    /// Whether bare ground lies all round what is in the middle of the cell.
    bool isIsland(QPoint cell) const
    {
        const double beyond = m_axes[0].gap / 8;
        const QRect ring = coreOf(cell).adjusted(-beyond, -beyond, beyond, beyond).toRect();
        return m_ink.inkIn(ring) == m_ink.inkIn(grown(ring, -1));
    }

    /// How much of the edge beside that cell has ink on it. Axis 0 has the upright lines.
    double coverOf(int axis, int line, int cell) const
    {
        const Axis& own = m_axes[axis];
        const double middle = own.starts[line] + own.thickness / 2;
        const double reach = own.thickness / 4 + (own.gap >= 5 ? std::max(own.gap / 7, 1.0) : 0);
        const auto [from, to] = m_axes[1 - axis].coreOf(cell);
        const int samples = std::clamp(qCeil(to - from), 1, 7);
        int covered = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const int along = qFloor(from + (to - from) * (sample + 0.5) / samples);
            int across = qFloor(middle - reach);
            while (across <= middle + reach && !(axis == 0 ? m_ink.isInk(across, along) : m_ink.isInk(along, across)))
                ++across;
            covered += across <= middle + reach ? 1 : 0;
        }
        return 1.0 * covered / samples;
    }

    /// Of every edge, line by line.
    std::vector<double> coversOf(int axis) const
    {
        std::vector<double> covers;
        for (int line = 0; line <= m_axes[axis].cells(); ++line) {
            for (int cell = 0; cell < m_axes[1 - axis].cells(); ++cell)
                covers.push_back(coverOf(axis, line, cell));
        }
        return covers;
    }

    /// Among broad walls, so thin a line is more likely the fringe of a mark.
    bool isHairline(int axis, int line, int cell) const
    {
        const Axis& own = m_axes[axis];
        if (own.thickness < 5)
            return false;
        const auto [from, to] = m_axes[1 - axis].coreOf(cell);
        const QRect band(QPoint(qFloor(own.starts[line] - own.gap / 5), qFloor(from)),
                         QPoint(qCeil(own.starts[line] + own.thickness + own.gap / 5), qFloor(to)));
        const qint64 ink = m_ink.inkIn(axis == 0 ? band : QRect(band.topLeft().transposed(), band.size().transposed()));
        return static_cast<double>(ink) < band.height() * own.thickness / 3;
    }

    double wallShareOf(int axis, int line) const
    {
        int walls = 0;
        for (int cell = 0; cell < m_axes[1 - axis].cells(); ++cell)
            walls += coverOf(axis, line, cell) > 0.5 ? 1 : 0;
        return 1.0 * walls / m_axes[1 - axis].cells();
    }

    /// A quick look along the diagonal, which spares a wrong lattice the full one.
    bool looksHollow() const
    {
        const int cells = std::min(size().width(), size().height());
        int marked = 0;
        for (int cell = 0; cell < cells; ++cell)
            marked += fillingOf({cell, cell}) == Filling::Crossed ? 1 : 0;
        return marked <= 2 + cells / 4;
    }

    /// Then the lines only part blocks, or are the squares of the paper.
    bool hasEveryEdge() const
    {
        for (int axis = 0; axis < 2; ++axis) {
            for (int line = 1; line < m_axes[axis].cells(); ++line) {
                if (wallShareOf(axis, line) < 0.9)
                    return false;
            }
        }
        return std::min(size().width(), size().height()) >= 3;
    }

    /// Leaves out a row or a column at one side that is only a broad border, or holds only an arrow.
    void trim(int axis, bool isLast)
    {
        Axis& own = m_axes[axis];
        const int strip = isLast ? own.cells() - 1 : 0;
        const int length = m_axes[1 - axis].cells();
        int solid = 0;
        for (int cell = 0; cell < length; ++cell)
            solid += fillingOf(axis == 0 ? QPoint(strip, cell) : QPoint(cell, strip)) == Filling::Solid ? 1 : 0;
        const bool isOutside = crossingsOf(axis, strip) <= 1 && wallShareOf(axis, isLast ? strip + 1 : strip) < 0.2 &&
                               wallShareOf(axis, isLast ? strip : strip + 1) >= 0.6;
        if (own.cells() > 1 && (isOutside || (solid + 1 >= length && solid > 2)))
            own.starts.erase(isLast ? own.starts.end() - 1 : own.starts.begin());
    }

    /// Whether the lattice has taken in bare ground beside the maze, out to a speck or a frame.
    bool hasMargin() const
    {
        for (int axis = 0; axis < 2; ++axis) {
            const int last = m_axes[axis].cells();
            for (const auto& [border, inner] : {std::pair(0, 1), {last, last - 1}}) {
                const bool isBareStrip =
                    last >= 6 && wallShareOf(axis, inner) == 0 && crossingsOf(axis, std::min(border, inner)) <= 1;
                if (isBareStrip || (wallShareOf(axis, border) < 0.4 && m_axes[1 - axis].cells() > 2))
                    return true;
            }
        }
        return false;
    }

    /// Where walls are few, a lattice with a cell too few can pass near enough to each of them.
    bool fitsMoreCells() const
    {
        for (int axis = 0; axis < 2; ++axis) {
            const Axis& own = m_axes[axis];
            const EdgeProfile& edges = edgesOf(axis);
            const auto strayWith = [&](int cells) {
                return edges.strayFrom(
                    {(own.starts.back() - own.starts.front()) / cells, own.starts.front(), own.thickness});
            };
            const double rival = std::min(strayWith(own.cells() + 1), strayWith(own.cells() + 2));
            if (rival * 2 + own.thickness < strayWith(own.cells()))
                return true;
        }
        return false;
    }

    /// Whether a border would be drawn far broader than it is. Only the edge of the picture may cut it short.
    bool overhangsInk() const
    {
        for (int axis = 0; axis < 2; ++axis) {
            const Axis& own = m_axes[axis];
            const double length = axis == 0 ? m_ink.width() : m_ink.height();
            const double before = edgesOf(axis).first() - std::max(own.starts.front(), 0.0);
            const double after = std::min(own.starts.back() + own.thickness, length) - edgesOf(axis).end();
            if (std::max(before, after) > own.thickness / 4 + 2)
                return true;
        }
        return false;
    }

    /// Whether something stands against the border from outside in a place or two. An arrow may be closing a gap.
    bool touchesBorder() const
    {
        int places = 0;
        for (int axis = 0; axis < 2; ++axis) {
            const Axis& own = m_axes[axis];
            for (const double beyond :
                 {own.starts.front() - own.gap / 3, own.starts.back() + own.thickness + own.gap / 3}) {
                for (int cell = 0; cell < m_axes[1 - axis].cells() && own.gap >= 6; ++cell) {
                    const auto [from, to] = m_axes[1 - axis].coreOf(cell);
                    const QLine line(qFloor(beyond), qCeil(from), qFloor(beyond), qFloor(to));
                    const QRect strip =
                        axis == 0 ? QRect(line.p1(), line.p2()) : QRect(line.p1().transposed(), line.p2().transposed());
                    places += m_ink.inkIn(strip) * 4 > line.dy() ? 1 : 0;
                }
            }
        }
        return places == 1 || places == 2;
    }

    /// The walls that cross a row or a column of cells, with the border at its beginning.
    int crossingsOf(int axis, int strip) const
    {
        int crossings = 0;
        for (int line = 0; line < m_axes[1 - axis].cells(); ++line)
            crossings += coverOf(1 - axis, line, strip) > 0.5 ? 1 : 0;
        return crossings;
    }

    void readEdges(Sample& sample) const
    {
        const QList<std::vector<double>> covers = mapInParallel(QList{0, 1}, [&](int axis) { return coversOf(axis); });
        LineMaze maze(size());
        for (int axis = 0; axis < 2; ++axis) {
            auto nextCover = covers[axis].begin();
            const int last = m_axes[axis].cells();
            for (int line = 0; line <= last; ++line) {
                for (int along = 0; along < m_axes[1 - axis].cells(); ++along) {
                    const QPoint cell =
                        axis == 0 ? QPoint(std::max(line - 1, 0), along) : QPoint(along, std::max(line - 1, 0));
                    const Direction side = axis == 0 ? Direction::Right : Direction::Down;
                    const double cover = *nextCover++;
                    // An arrow may stand in a gap of the border.
                    const bool isBorder = line == 0 || line == last;
                    if (cover > (isBorder ? 0.6 : 0.3) && (cover < 0.8 || isHairline(axis, line, along)))
                        sample.doubt(coreOf(cell).center());
                    maze.setSide(cell, line == 0 ? opposite(side) : side, cover > (isBorder ? 0.6 : 0.5));
                }
            }
        }
        sample.maze = ReadMaze(std::move(maze));
    }

    void readCells(Sample& sample, bool isGridPaper) const
    {
        Grid& grid = sample.maze.grid;
        QList<QPoint> marked;
        forEachCell(grid.rect(), [&](QPoint cell) {
            const Filling filling = fillingOf(cell);
            const auto isShut = [&](Direction side) {
                return grid.thinWall(cell, side) || !grid.contains(cell + offset(side));
            };
            if (filling == Filling::Solid && (isGridPaper || std::ranges::all_of(directions, isShut)))
                grid.setTile(cell, Tile::Wall);
            else if (filling == Filling::Crossed || (filling == Filling::Solid && !isIsland(cell)))
                sample.doubt(coreOf(cell).center());
            else if (filling != Filling::Clean)
                marked.append(cell);
        });
        for (const QPoint cell : std::as_const(marked)) {
            if (marked.size() <= 2)
                sample.maze.marks.append({cell, EndMark::Role::Unknown, Text::tr("drawn mark")});
            else
                sample.doubt(coreOf(cell).center());
        }
    }

    /// A lattice that is twice too fine has walls on only every second line, and one of broad lines with no walls has
    /// taken separate blocks for its posts.
    bool usesEveryLine(const Sample& sample) const
    {
        for (int axis = 0; axis < 2; ++axis) {
            int stride = m_axes[axis].cells();
            for (int line = 1; line < m_axes[axis].cells() && stride > 1; ++line)
                stride = wallShareOf(axis, line) > 0 ? std::gcd(stride, line) : stride;
            if (stride > 1 && (sample.hasThickWalls || stride < m_axes[axis].cells() || stride > 3))
                return false;
        }
        return true;
    }

    const Plane& m_ink;
    const PictureLattice& m_lattice;
    std::array<Axis, 2> m_axes;
};

} // namespace

std::optional<Sample> sampleLines(const Plane& ink, const PictureLattice& lattice)
{
    return LineSampler(ink, lattice).sample();
}

} // namespace mw
