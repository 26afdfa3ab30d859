#pragma once

#include "core/base/Task.h"
#include "core/solver/Terrain.h"

namespace mw {

/// A lower bound on the commands still needed, from the optimistic view of the maze (see Terrain).
/// With few gems it is the exact best tour through gems and keys in that view. With many it is their spanning tree,
/// and where the tables would not fit in memory, only the way to the goal.
class Estimate {
public:
    static constexpr int unreachable = 1 << 28;

    /// What is left for one set of collected things: the bound is the least `distances[pose] + rest` over the legs.
    struct Leg {
        const int* distances;
        int rest;
    };

    Estimate(const Terrain& terrain, const Task& task);

    /// The gems that it has tables for.
    const QList<QPoint>& gems() const { return m_gems; }
    /// `gemsLeft` lists those of gems() that are still there.
    std::vector<Leg> legs(const std::vector<int>& gemsLeft, Keys keys);
    int poseOf(QPoint position, Direction facing) const
    {
        return m_terrain.grid.indexOf(position) * m_facings + (static_cast<int>(facing) & (m_facings - 1));
    }

    /// Places are the gems, then the keys by colour, then the end.
    int endPlace() const { return static_cast<int>(m_places.size()) - 1; }
    int between(int from, int to, Keys keys);
    const std::vector<int>& distancesTo(int place, Keys keys);
    qint64 bytes() const { return m_bytes; }

private:
    std::vector<int> flood(const QList<QPoint>& targets, Keys keys) const;
    Keys tableKeys(Keys keys) const { return m_keysAreStops ? keys & m_terrain.usefulKeys : m_terrain.usefulKeys; }
    unsigned stopsLeft(unsigned gemsLeft, Keys keys) const;
    int tourFrom(int place, unsigned stops);
    int spanningTree(const std::vector<int>& gemsLeft);

    const Terrain& m_terrain;
    const Task& m_task;
    int m_facings;
    bool m_tours = false;
    bool m_keysAreStops = false;
    QList<QPoint> m_gems;
    QList<QList<QPoint>> m_places;
    std::vector<std::vector<int>> m_distances;
    std::vector<int> m_between;
    std::vector<int> m_tourLengths;
    qint64 m_bytes = 0;
};

} // namespace mw
