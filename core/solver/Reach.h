#pragma once

#include "core/base/Task.h"
#include "core/solver/Terrain.h"

namespace mw {

/// The cells that the bot might reach, in an optimistic view of the maze.
/// What lies outside is out of reach for certain.
class Reach {
public:
    Reach(const Terrain& terrain, const Task& task);

    bool has(QPoint cell) const { return m_reached[m_terrain.grid.indexOf(cell)]; }
    int cellCount() const { return m_cellCount; }
    /// The ways between a cell and others within reach, whichever way they can be walked.
    int exits(QPoint cell) const;
    /// False proves that the level cannot be won.
    bool mayWin() const
    {
        return m_gems == m_terrain.world.bot().gemsLeft && (m_goal || m_terrain.world.bot().lastGemWins);
    }

private:
    void flood(const Task& task);
    void followWalkways();
    void followPassages(const Task& task);
    bool isJoined(QPoint cell, Direction way) const;

    const Terrain& m_terrain;
    bool m_goesByStrides;
    std::vector<bool> m_reached;
    Keys m_keys;
    int m_cellCount = 0;
    int m_gems = 0;
    bool m_goal = false;
};

} // namespace mw
