#pragma once

#include "core/base/Task.h"
#include "core/solver/Layouts.h"
#include "core/solver/Poses.h"

namespace mw {

/// One way to go on: to some place, and from there to the end.
struct Leg {
    const int* distances; ///< To the place, by pose.
    int rest;
};
using Legs = std::vector<Leg>;

inline int shortestOf(const Legs& legs, int pose)
{
    int least = unreachable;
    for (const Leg& leg : legs)
        least = std::min(least, leg.distances[pose] + leg.rest);
    return least;
}

/// A lower bound on the commands still needed, from an optimistic view of the maze.
/// With few gems it is the exact best tour through gems and keys in that view. With many it is their spanning tree,
/// and where the tables would not fit in memory, only the way to the goal.
class Estimate {
public:
    /// Its tables take at most `budget` bytes.
    Estimate(const Terrain& terrain, const Poses& poses, DistanceFinder findDistances, qint64 budget);

    /// The gems that it has tables for.
    const QList<QPoint>& gems() const { return m_gems; }
    const Poses& poses() const { return m_poses; }
    /// The bound is the shortest of these. They stay valid for as long as this does.
    const Legs& legsFor(const Layout& layout);

    /// Places are the gems, then the keys by colour, then the end.
    int endPlace() const { return static_cast<int>(m_places.size()) - 1; }
    int between(int from, int to, Keys keys);
    const std::vector<int>& distancesTo(int place, Keys keys);
    qint64 bytes() const { return m_bytes; }

private:
    Legs legs(const std::vector<int>& gemsLeft, Keys keys);
    Keys tableKeys(Keys keys) const { return m_keysAreStops ? keys & m_terrain.usefulKeys : m_terrain.usefulKeys; }
    unsigned stopsLeft(unsigned gemsLeft, Keys keys) const;
    int tourFrom(int place, unsigned stops);
    int spanningTree(const std::vector<int>& gemsLeft);

    const Terrain& m_terrain;
    Poses m_poses;
    DistanceFinder m_findDistances;
    bool m_tours = false;
    bool m_keysAreStops = false;
    QList<QPoint> m_gems;
    QList<QList<QPoint>> m_places;
    std::vector<std::vector<int>> m_distances;
    std::vector<int> m_between;
    std::vector<int> m_tourLengths;
    std::unordered_map<std::string, Legs> m_legs; ///< By the keys held, and a bit for each gem that is left.
    qint64 m_bytes = 0;
};

} // namespace mw
