#include "core/check/Rating.h"

#include "core/base/Limits.h"
#include "core/base/Random.h"
#include "core/rules/Portals.h"
#include "core/rules/Tiles.h"
#include "core/solver/Walkways.h"

namespace mw {
namespace {

constexpr int glanceDepth = 2;     // A dead end no deeper than this is seen, and not entered.
constexpr int headingPercent = 60; // How often a person takes the way that points at their aim, not just any.
constexpr double stepsAtRatingTwo = 10;

/// The cells as a graph, without the dead ends that are seen at a glance.
class Warren {
public:
    Warren(const Grid& grid, const QList<QPoint>& stops)
        : m_grid(grid), m_firstWays(grid.cellCount() + 1), m_seenBy(grid.cellCount())
    {
        const Portals portals(grid, grid.tilesUsed());
        forEachCell(grid.rect(), [&](QPoint cell) {
            if (const Tile tile = grid.tile(cell); !isWallOrPaper(tile) && !isCrossing(tile)) {
                for (const QPoint next : waysOut(grid, cell))
                    m_ways.push_back(grid.indexOf(next));
                if (isPortal(tile))
                    m_ways.push_back(grid.indexOf(portals.twinOf(tile, cell)));
            }
            m_firstWays[grid.indexOf(cell) + 1] = static_cast<int>(m_ways.size());
        });
        for (int depth = 0; depth < glanceDepth; ++depth)
            closeDeadEnds(stops);
    }

    /// Nothing where there is no way.
    std::optional<int> fewestSteps(int from, int to)
    {
        m_seenBy[from] = ++m_walker;
        std::vector<std::pair<int, int>> found{{from, 0}};
        for (std::size_t next = 0; next < found.size(); ++next) {
            const auto [cell, steps] = found[next];
            if (cell == to)
                return steps;
            for (const int beyond : newWaysFrom(cell)) {
                m_seenBy[beyond] = m_walker;
                found.emplace_back(beyond, steps + 1);
            }
        }
        return std::nullopt;
    }

    /// A person remembers where they have been, and backs out of a dead end to the last way that they have not tried.
    /// There must be a way.
    int stepsOfPerson(int from, int to, Random& random)
    {
        const QPointF aim = placeOf(to);
        const auto squaredDistanceOf = [&](int cell) {
            const QPointF offAim = placeOf(cell) - aim;
            return QPointF::dotProduct(offAim, offAim);
        };
        m_seenBy[from] = ++m_walker;
        std::vector<int> trail{from};
        int steps = 0;
        for (; trail.back() != to; ++steps) {
            const Ways ways = newWaysFrom(trail.back());
            if (ways.isEmpty()) {
                trail.pop_back();
                continue;
            }
            const bool heads = ways.size() > 1 && (ways.contains(to) || random.chance(headingPercent));
            trail.push_back(heads ? std::ranges::min(ways, {}, squaredDistanceOf) : random.pick(ways));
            m_seenBy[trail.back()] = m_walker;
        }
        return steps;
    }

private:
    using Ways = QVarLengthArray<int, mostSides + 1>;
    static constexpr int closed = std::numeric_limits<int>::max();

    QPointF placeOf(int cell) const { return m_grid.shape().centre(m_grid.positionOf(cell)); }

    Ways newWaysFrom(int cell) const
    {
        Ways ways;
        for (int way = m_firstWays[cell]; way < m_firstWays[cell + 1]; ++way) {
            if (m_seenBy[m_ways[way]] < m_walker)
                ways.append(m_ways[way]);
        }
        return ways;
    }

    void closeDeadEnds(const QList<QPoint>& stops)
    {
        std::vector<int> ends;
        for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
            if (newWaysFrom(cell).size() == 1)
                ends.push_back(cell);
        }
        for (const int end : ends)
            m_seenBy[end] = closed;
        for (const QPoint stop : stops)
            m_seenBy[m_grid.indexOf(stop)] = 0;
    }

    const Grid& m_grid;
    std::vector<int> m_firstWays; ///< For each cell, where its own begin in m_ways.
    std::vector<int> m_ways;
    std::vector<int> m_seenBy; ///< The last walker who was in each cell.
    int m_walker = 1;
};

} // namespace

std::optional<double> rateMaze(const Grid& grid, const QList<QPoint>& stops)
{
    const qint64 work = grid.cellCount() * (stops.size() - 1);
    if (grid.cellCount() > limits::ratedCells || work <= 0 || work > qint64{limits::ratedCells} * 20)
        return std::nullopt;
    const auto people = static_cast<int>(std::clamp<qint64>(limits::ratedCells / work, 3, 32));
    Warren warren(grid, stops);
    Random random(1);
    double wasted = 0;
    for (qsizetype leg = 1; leg < stops.size(); ++leg) {
        const int from = grid.indexOf(stops[leg - 1]);
        const int to = grid.indexOf(stops[leg]);
        const std::optional<int> fewest = warren.fewestSteps(from, to);
        if (!fewest)
            return std::nullopt;
        for (int person = 0; person < people; ++person)
            wasted += warren.stepsOfPerson(from, to, random) - *fewest;
    }
    const double rating = lowestRating + std::log2(1 + wasted / people / stepsAtRatingTwo);
    return std::round(std::min(rating, highestRating) * 10) / 10;
}

std::optional<double> rateMaze(const Grid& grid)
{
    return rateMaze(grid, grid.positions(Tile::Start, 1) + grid.positions(Tile::Goal, 1));
}

QString describeRating(double rating)
{
    const QString word = rating < 2.5   ? Text::tr("very easy")
                         : rating < 4.5 ? Text::tr("easy")
                         : rating < 6.5 ? Text::tr("medium")
                         : rating < 8.5 ? Text::tr("hard")
                                        : Text::tr("very hard");
    return Text::tr("%1 of 10, %2").arg(QString::number(rating, 'f', 1), word);
}

} // namespace mw
