#include "core/formats/picture/Fitting.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"

namespace mw {
namespace {

using LatticeShape = EdgeProfile::Shape;

/// Whether ink and ground take turns every pixel or two, as in a large maze with a pixel for each block.
bool isFineGrained(const Plane& ink)
{
    constexpr int leastSide = 256;
    constexpr int sampledRows = 32;
    qint64 changes = 0;
    for (int sample = 0; sample < sampledRows && ink.height() >= leastSide; ++sample) {
        const std::uint8_t* row = ink.row((ink.height() - sampledRows) * sample / sampledRows + sample);
        for (int x = 1; x < ink.width(); ++x)
            changes += (row[x] ^ row[x - 1]) >> 7;
    }
    return ink.width() >= leastSide && changes * 32 > qint64{10} * sampledRows * ink.width();
}

/// Whether straight walls run along the top and the left of all the ink.
bool isPlainlyUpright(const Plane& ink)
{
    const QRect box = inkBoxOf(ink);
    return ink.inkIn({box.topLeft(), box.topRight()}) * 5 > qint64{box.width()} * 4 &&
           ink.inkIn({box.topLeft(), box.bottomLeft()}) * 5 > qint64{box.height()} * 4;
}

class LatticeSearch {
public:
    LatticeSearch(const Plane& ink, QRect area, bool isCrisp, std::optional<QSize> cells)
        : m_ink(ink), m_area(area), m_edges(EdgeProfile::of(ink, area, isCrisp)), m_isCrisp(isCrisp), m_cells(cells)
    {
    }

    /// Coarse lattices come before fine ones. One that nearly fits ends the search, since a finer one would fit by
    /// drawing the same doubts as walls.
    std::optional<Sample> find(bool triesLattices)
    {
        for (const LatticeShape shape :
             triesLattices ? QList{LatticeShape::Lines, LatticeShape::Blocks} : QList<LatticeShape>()) {
            for (const auto& [across, down] : likelyRulings(shape)) {
                const bool isNearlyFound = m_best && m_best->doubtShare() <= 0.05;
                if (shape == LatticeShape::Lines
                        ? couldBeLines(across, down)
                        : couldBeBlocks(across, down) && (!isNearlyFound || isExactly(across, down)))
                    consider(shape, across, down, false);
                if (m_best && m_best->doubtShare() <= (shape == LatticeShape::Lines ? 0.02 : 0))
                    return m_best;
            }
        }
        if (m_cells && (!m_best || m_best->doubtShare() > 0.05))
            forceCells(*m_cells);
        return m_best && (m_cells || m_best->doubtShare() <= 0.05) ? m_best : std::nullopt;
    }

    std::optional<Sample> wholePixels() const
    {
        const std::array<EdgeProfile, 2> edges = m_isCrisp ? m_edges : EdgeProfile::of(m_ink, m_area, true);
        const double unit = std::gcd(edges[0].commonUnit(), edges[1].commonUnit());
        if (std::max(m_area.width(), m_area.height()) > unit * limits::side && !changesOften(unit))
            return std::nullopt;
        return sampleBlocks(m_ink, {edges[0], edges[1], {unit, 1.0 * m_area.left()}, {unit, 1.0 * m_area.top()}});
    }

    /// A maze of blocks changes between wall and floor every few of them.
    bool changesOften(double unit) const
    {
        const double blocks = m_area.width() / unit * m_area.height() / unit;
        return blocks <= 64 * 64 || static_cast<double>(m_edges[0].total() + m_edges[1].total()) / unit * 4 >= blocks;
    }

private:
    QList<std::pair<Ruling, Ruling>> likelyRulings(LatticeShape shape) const
    {
        const QList<QList<double>> axisPitches =
            mapInParallel(QList{0, 1}, [&](int axis) { return m_edges[axis].likelyPitches(shape); });
        const QList<double>& acrossPitches = axisPitches[0];
        const QList<double>& downPitches = axisPitches[1];
        QList<std::pair<Ruling, Ruling>> rulings;
        const auto add = [&](double across, double down) {
            const auto isKnown = [&](const std::pair<Ruling, Ruling>& known) {
                return std::abs(known.first.pitch / across - 1) < 0.02 &&
                       std::abs(known.second.pitch / down - 1) < 0.02;
            };
            if (std::ranges::none_of(rulings, isKnown))
                rulings.append({m_edges[0].rulingNear(across, shape), m_edges[1].rulingNear(down, shape)});
        };
        QList<QSizeF> pitches;
        for (const double pitch : acrossPitches + downPitches)
            pitches.append({pitch, pitch});
        for (const double across : acrossPitches) {
            for (const double down : downPitches) {
                const bool isProved = std::min(m_area.width() / across, m_area.height() / down) >=
                                      (shape == LatticeShape::Lines ? 3 : 6.5);
                if (isProved && across < 2.1 * down && down < 2.1 * across)
                    pitches.append({across, down});
            }
        }
        // A small maze may have too few edges one way to show its pitch, so oblong cells wait for the square ones of
        // their size. They come before those that would split them.
        std::ranges::stable_sort(pitches, std::greater(), [](QSizeF pitch) {
            return pitch.width() == pitch.height() ? pitch.width() : 0.6 * std::min(pitch.width(), pitch.height());
        });
        for (const QSizeF pitch : std::as_const(pitches))
            add(pitch.width(), pitch.height());
        return withoutNearMisses(rulings);
    }

    /// A broad room can be measured with a cell too few, at a pitch that the walls beside it only roughly keep to.
    static QList<std::pair<Ruling, Ruling>> withoutNearMisses(const QList<std::pair<Ruling, Ruling>>& rulings)
    {
        QList<std::pair<Ruling, Ruling>> kept = rulings;
        kept.removeIf([&](const std::pair<Ruling, Ruling>& own) {
            return std::ranges::any_of(rulings, [&](const std::pair<Ruling, Ruling>& rival) {
                const bool isNear = std::abs(rival.first.pitch / own.first.pitch - 1) < 0.15 &&
                                    std::abs(rival.second.pitch / own.second.pitch - 1) < 0.15;
                return isNear && rival.first.fit + rival.second.fit > own.first.fit + own.second.fit + 0.1;
            });
        });
        return kept;
    }

    bool holdsEdges(const Ruling& across, const Ruling& down, double shareOfPitch) const
    {
        const auto holds = [&](const EdgeProfile& edges, const Ruling& ruling) {
            const double tolerance = std::max(ruling.pitch * shareOfPitch, m_isCrisp || ruling.pitch < 6 ? 0.6 : 1.2);
            return edges.shareOn(ruling, tolerance) >= (ruling.pitch < 5.5 && m_isCrisp ? 0.97 : 0.7);
        };
        return holds(m_edges[0], across) && holds(m_edges[1], down);
    }

    bool isExactly(const Ruling& across, const Ruling& down) const
    {
        return m_isCrisp && std::min(m_edges[0].shareOn(across, 0.6), m_edges[1].shareOn(down, 0.6)) > 0.995;
    }

    /// Lines as broad as their passages are blocks.
    bool couldBeLines(const Ruling& across, const Ruling& down) const
    {
        const auto [thinner, thicker] = std::minmax({across.thickness / across.pitch, down.thickness / down.pitch});
        const bool areAlike = thicker - thinner < 0.1 + 0.6 / across.pitch;
        const bool areSeen =
            across.thickness >= 0.5 && across.pitch - across.thickness >= std::max(across.pitch / 12, 1.5);
        return areAlike && areSeen && std::abs((thinner + thicker) / 2 - 0.5) > 0.06 && holdsEdges(across, down, 0.11);
    }

    bool couldBeBlocks(const Ruling& across, const Ruling& down) const
    {
        const bool isTooLarge =
            m_area.width() > across.pitch * limits::side || m_area.height() > down.pitch * limits::side;
        return !isTooLarge && (across.pitch >= 4 || changesOften(across.pitch)) && holdsEdges(across, down, 0.13);
    }

    void consider(LatticeShape shape, const Ruling& across, const Ruling& down, bool isExact)
    {
        const PictureLattice lattice{m_edges[0], m_edges[1], across, down, isExact};

        std::optional<Sample> sample =
            shape == LatticeShape::Lines ? sampleLines(m_ink, lattice) : sampleBlocks(m_ink, lattice);
        if (sample && sample->maze.grid.size() == m_cells.value_or(sample->maze.grid.size()) &&
            (!m_best || sample->doubtShare() < m_best->doubtShare()))
            m_best = std::move(sample);
    }

    void forceCells(QSize cells)
    {
        const auto linesOf = [](const EdgeProfile& edges, int count) {
            Ruling ruling{.thickness = 1};
            for (int round = 0; round < 3; ++round) {
                ruling.pitch = (edges.end() - edges.first() - ruling.thickness) / count;
                ruling.thickness = std::clamp(edges.rulingAt(ruling.pitch, LatticeShape::Lines).thickness, 0.5,
                                              std::max(ruling.pitch / 3, 0.5));
            }
            return Ruling{(edges.end() - edges.first() - ruling.thickness) / count, 1.0 * edges.first(),
                          ruling.thickness};
        };
        if (m_area.width() < cells.width() || m_area.height() < cells.height())
            throw Error(Text::tr("the maze in the picture has fewer pixels than %1×%2 cells")
                            .arg(cells.width())
                            .arg(cells.height()));
        if (m_area.width() >= 3 * cells.width() && m_area.height() >= 3 * cells.height())
            consider(LatticeShape::Lines, linesOf(m_edges[0], cells.width()), linesOf(m_edges[1], cells.height()),
                     true);
        // Thin lines leave the middles of their cells bare, which would pass for blocks without a doubt.
        if (!m_best || m_ink.inkIn(m_area) * 3 > qint64{m_area.width()} * m_area.height())
            consider(LatticeShape::Blocks, {1.0 * m_area.width() / cells.width(), 1.0 * m_area.left()},
                     {1.0 * m_area.height() / cells.height(), 1.0 * m_area.top()}, true);
    }

    const Plane& m_ink;
    QRect m_area;
    std::array<EdgeProfile, 2> m_edges;
    bool m_isCrisp;
    std::optional<QSize> m_cells;
    std::optional<Sample> m_best;
};

/// Such a frame is more likely the maze's own outer wall, with an island inside it.
bool isOneCellInsideFrame(const Plane& ink, QRect area, bool isCrisp)
{
    const QRect frame = inkBoxOf(ink);
    const auto [least, most] = std::minmax({area.left() - frame.left(), frame.right() - area.right(),
                                            area.top() - frame.top(), frame.bottom() - area.bottom()});
    if (most > least * 1.3)
        return false;
    const std::optional<Sample> inner = LatticeSearch(ink, area, isCrisp, {}).find(true);
    return inner && inner->isRuled && std::abs(most / inner->pitch.width() - 1) < 0.15;
}

} // namespace

Fit fitLattice(Plane ink, bool isCrisp, std::optional<QSize> cells)
{
    Fit fit;
    const bool isPixels = isCrisp && isFineGrained(ink);
    fit.skew = isPixels || (isCrisp && isPlainlyUpright(ink)) ? 0 : skewOf(ink);
    if (fit.skew != 0)
        ink = straightened(ink, fit.skew);
    fit.area = isPixels ? MazeArea{inkBoxOf(ink)} : findMazeArea(ink);
    if (fit.area.box.isEmpty())
        return fit;

    const bool isIsland = fit.area.leavesInkOut && isOneCellInsideFrame(ink, fit.area.box, isCrisp && fit.skew == 0);
    if (isIsland)
        fit.area = {inkBoxOf(ink)};

    LatticeSearch search(ink, fit.area.box, isCrisp && fit.skew == 0, cells);
    fit.sample = search.find(!isPixels);
    if (fit.sample && isIsland && !cells)
        fit.sample->doubt(fit.sample->origin);
    if (!fit.sample && fit.skew == 0) {
        fit.sample = search.wholePixels();
        fit.isMerelyPixels =
            fit.sample && fit.sample->pitch.width() < 4 && !search.changesOften(fit.sample->pitch.width());
    }
    return fit;
}

} // namespace mw
