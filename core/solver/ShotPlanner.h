#pragma once

#include "core/solver/BestRoute.h"
#include "core/solver/ShotTables.h"

namespace mw {

/// For a maze with many breakable walls and little ammo, where A* would drown in the ways to spend it. This chooses the
/// walls first, by branch and bound, and has only the promising choices searched, with every other wall made solid.
/// Its bounds hold under the rules of version 1. With later tiles they only guide it, and it proves no par.
class ShotPlanner {
public:
    static bool suits(const Terrain& terrain);

    /// Searches the world for a route that meets the demand.
    using Search = std::function<Solution(const World& world, const BestRoute::Demand& demand)>;
    ShotPlanner(const Terrain& terrain, BestRoute& best, Search search, const Task& task);

    /// Tries at most that many choices once there is a route. True where it has proved that there is no shorter one.
    bool run(qint64 choices);

private:
    using Walls = std::vector<int>;

    void extend(int shotsLeft);
    void tryEach(const Walls& walls, int shotsLeft);
    void searchChoice();
    /// No route that shoots just the chosen walls, and that many more, is shorter.
    bool mayImprove(const SmallTour::Distances& legs, int moreShots);
    SmallTour::Distances legsThrough(int wall, SmallTour::Distances legs, int shots) const;

    std::optional<Walls> wallsAroundLostStop(int shotsLeft) const;
    Walls wallsAround(const std::vector<int>& cells, std::vector<bool>& flooded) const;
    Walls byShotsToAllStops(const Walls& walls, int shotsLeft) const;
    Walls shortcuts(int shotsLeft);
    bool isOver();

    const Terrain& m_terrain;
    BestRoute& m_best;
    Search m_search;
    const Task& m_task;
    ShotTables m_tables;
    SmallTour m_tour;
    Walls m_walls;
    Walls m_chosen;
    std::vector<std::vector<int>> m_needed; ///< The cells of each gem, and of all goals.
    qint64 m_choicesLeft = 0;
    bool m_isCutShort = false;
};

} // namespace mw
