#pragma once

#include "core/solver/Poses.h"

namespace mw {

/// The shortest route that any stage of a search has found, and what another must do to beat it.
class BestRoute {
public:
    struct Demand {
        int shorterThan = unreachable;
        bool takesAnyRoute = false;
    };

    explicit BestRoute(Demand demand) : m_demand(demand) {}

    const Demand& demand() const { return m_demand; }
    /// Only a shorter route is of use.
    int bound() const { return m_demand.shorterThan; }
    bool hasRoute() const { return m_route.has_value(); }
    bool meetsDemand() const { return m_demand.takesAnyRoute && m_route; }

    void consider(const std::optional<QList<Command>>& route)
    {
        if (!route || route->size() >= bound())
            return;
        m_route = route;
        m_demand.shorterThan = static_cast<int>(route->size());
    }
    void consider(const Solution& found)
    {
        if (found.hasRoute())
            consider(found.commands);
    }

    /// `isProved` says that no shorter route exists.
    Solution solution(bool isProved) const
    {
        if (m_route)
            return {isProved ? SearchStatus::Optimal : SearchStatus::BestKnown, *m_route};
        return {isProved ? SearchStatus::Unsolvable : SearchStatus::Unknown};
    }

private:
    Demand m_demand;
    std::optional<QList<Command>> m_route;
};

} // namespace mw
