#include "core/solver/StagedSearch.h"

#include "core/solver/Reach.h"
#include "core/solver/RouteSearch.h"
#include "core/solver/ShotPlanner.h"
#include "core/solver/Tour.h"

namespace mw {

namespace {

constexpr qint64 withoutLimit = std::numeric_limits<qint64>::max();

/// Each stage tells whether the search is over.
class StagedSearch {
public:
    StagedSearch(const Terrain& terrain, const BestRoute::Demand& demand, const Task& task)
        : m_terrain(terrain), m_task(task), m_best(demand)
    {
    }

    Solution run()
    {
        runStages();
        return m_best.solution(m_isProved);
    }

private:
    bool runStages()
    {
        // Where a proof is unlikely, a route comes first, so that there is one whenever time runs out.
        const int gems = m_terrain.world.bot().gemsLeft;
        const bool isHard = gems > 15 || (m_terrain.grid.cellCount() > 250'000 && gems > 3);
        if (isHard && goGreedily({}))
            return true;
        if (Guide::canServe(m_terrain))
            m_guide.emplace(m_terrain, m_task);
        const bool plansShots = ShotPlanner::suits(m_terrain);
        const qint64 briefly = plansShots ? 10'000 : 100'000;
        if (m_best.demand().takesAnyRoute && hurry(300, briefly))
            return true;
        if (prove(isHard ? 2'000 : briefly * 4) || (!isHard && goGreedily({})))
            return true;
        if (plansShots && !(isHard && m_best.hasRoute()) && planShots(300))
            return true;
        if (followTour() || hurry(300, 100'000) || hurry(130, 100'000) || hurry(101, 200'000))
            return true;
        // With more shots, the choices of walls are too many for a proof, and A* has the better chance.
        const bool hasFewShots = plansShots && !isHard && m_terrain.isUnderstood() && m_terrain.world.bot().ammo <= 6;
        return (hasFewShots && (prove(300'000) || planShots(withoutLimit))) || prove(withoutLimit);
    }

    bool prove(qint64 states)
    {
        if (!m_exact)
            m_exact.emplace(m_terrain, RouteSearch::Settings{m_guide ? &*m_guide : nullptr});
        const Solution found = m_exact->run(states, m_best.bound(), m_task);
        m_best.consider(found);
        m_isProved = found.isProved();
        return m_isProved;
    }

    bool goGreedily(const QList<QPoint>& gemOrder)
    {
        m_best.consider(greedyRoute(m_terrain, gemOrder, m_task));
        return m_best.meetsDemand();
    }

    bool followTour()
    {
        return m_guide && m_guide->estimate().gems().size() > 3 &&
               goGreedily(planTour(m_terrain, m_guide->estimate(), m_task));
    }

    bool hurry(int weightPercent, qint64 states)
    {
        if (m_guide)
            m_best.consider(RouteSearch(m_terrain, {&*m_guide, weightPercent}).run(states, m_best.bound(), m_task));
        return m_best.meetsDemand();
    }

    bool planShots(qint64 choices)
    {
        const auto search = [this](const World& world, const BestRoute::Demand& demand) {
            return searchInStages(Terrain(world, m_terrain.commands), demand, m_task);
        };
        ShotPlanner planner(m_terrain, m_best, search, m_task);
        m_isProved = planner.run(choices);
        return m_isProved || m_best.meetsDemand();
    }

    const Terrain& m_terrain;
    const Task& m_task;
    BestRoute m_best;
    std::optional<Guide> m_guide;
    std::optional<RouteSearch> m_exact;
    bool m_isProved = false;
};

} // namespace

Solution searchInStages(const Terrain& terrain, const BestRoute::Demand& demand, const Task& task)
{
    if (!terrain.target && !Reach(terrain, task).mayWin())
        return {task.stopped() ? SearchStatus::Unknown : SearchStatus::Unsolvable};
    return StagedSearch(terrain, demand, task).run();
}

} // namespace mw
