#include "core/solver/Tour.h"

#include "core/base/Random.h"
#include "core/solver/RouteSearch.h"

#include <numeric>

namespace mw {
namespace {

/// An open path through all stops, whose first and last stay where they are.
class TourPlan {
public:
    TourPlan(std::vector<int> distances, int stops) : m_distances(std::move(distances)), m_stops(stops), m_order(stops)
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        for (auto at = m_order.begin() + 1; at + 1 < m_order.end(); ++at)
            std::iter_swap(at, std::min_element(at, m_order.end() - 1, [&](int a, int b) {
                               return distance(at[-1], a) < distance(at[-1], b);
                           }));
    }

    /// Local search, shaken out of each minimum by swapping two neighbouring stretches.
    std::vector<int> improve(const Task& task)
    {
        Random random(1);
        std::vector<int> best = m_order;
        qint64 bestLength = length();
        for (qint64 work = 0; work < 150'000'000 && !task.stopped(); work += 50'000) {
            while (reverseStretches() + moveStretches() > 0 && !task.stopped())
                work += qint64{m_stops} * m_stops * 4;
            if (length() <= bestLength) {
                best = m_order;
                bestLength = length();
            }
            m_order = best;
            std::array cuts{random.between(1, m_stops - 1), random.between(1, m_stops - 1),
                            random.between(1, m_stops - 1)};
            std::ranges::sort(cuts);
            std::rotate(m_order.begin() + cuts[0], m_order.begin() + cuts[1], m_order.begin() + cuts[2]);
        }
        return best;
    }

private:
    qint64 distance(int from, int to) const { return m_distances[from * m_stops + to]; }
    qint64 link(int a, int b) const { return distance(m_order[a], m_order[b]); }

    qint64 length() const
    {
        qint64 total = 0;
        for (int i = 1; i < m_stops; ++i)
            total += link(i - 1, i);
        return total;
    }

    int reverseStretches()
    {
        int gains = 0;
        for (int first = 1; first < m_stops - 2; ++first) {
            for (int last = first + 1; last < m_stops - 1; ++last) {
                if (link(first - 1, last) + link(first, last + 1) < link(first - 1, first) + link(last, last + 1)) {
                    std::reverse(m_order.begin() + first, m_order.begin() + last + 1);
                    ++gains;
                }
            }
        }
        return gains;
    }

    int moveStretches()
    {
        int gains = 0;
        for (int size = 1; size <= 3; ++size) {
            for (int first = 1, last = size; last < m_stops - 1; ++first, ++last) {
                const qint64 saved = link(first - 1, first) + link(last, last + 1) - link(first - 1, last + 1);
                for (int gap = 1; gap < m_stops && saved > 0; ++gap) {
                    if ((gap >= first && gap <= last + 1) ||
                        link(gap - 1, first) + link(last, gap) - link(gap - 1, gap) >= saved)
                        continue;
                    const auto begin = m_order.begin();
                    std::rotate(begin + std::min(gap, first), begin + (gap < first ? first : last + 1),
                                begin + std::max(gap, last + 1));
                    ++gains;
                    break;
                }
            }
        }
        return gains;
    }

    std::vector<int> m_distances;
    int m_stops;
    std::vector<int> m_order;
};

} // namespace

std::optional<QList<Command>> greedyRoute(const Terrain& terrain, const QList<QPoint>& order, const Task& task)
{
    World world = terrain.world;
    Terrain leg(world, terrain.commands);
    QList<Command> route;
    for (auto wanted = order.begin(); !terrain.isReached(world.bot());) {
        wanted = std::find_if(wanted, order.end(), [&](QPoint gem) { return world.grid().tile(gem) == Tile::Gem; });
        leg.target = wanted != order.end() ? std::optional(*wanted) : terrain.target;
        const Solution found = RouteSearch(leg, {.greedy = true, .stopAtAnyGem = !leg.target})
                                   .run(std::numeric_limits<qint64>::max(), unreachable, task);
        if (!found.hasRoute() || task.stopped())
            return std::nullopt;
        for (const Command command : found.commands)
            world.execute(command);
        route += found.commands;
    }
    return route;
}

QList<QPoint> planTour(const Terrain& terrain, Estimate& estimate, const Task& task)
{
    // Stop 0 is the bot, then come the gems, and last the end.
    const auto gems = static_cast<int>(estimate.gems().size());
    const int stops = gems + 2;
    const int startPose = estimate.poses().of(terrain.world.bot());
    std::vector<int> distances(static_cast<std::size_t>(stops) * stops);
    for (int to = 1; to < stops; ++to) {
        const int place = to <= gems ? to - 1 : estimate.endPlace();
        for (int from = 0; from < to; ++from) {
            distances[from * stops + to] = distances[to * stops + from] =
                from == 0 ? estimate.distancesTo(place, allKeys)[startPose]
                          : estimate.between(from - 1, place, allKeys);
        }
    }
    QList<QPoint> order;
    for (const int stop : TourPlan(std::move(distances), stops).improve(task)) {
        if (stop > 0 && stop <= gems)
            order.append(estimate.gems()[stop - 1]);
    }
    return order;
}

} // namespace mw
