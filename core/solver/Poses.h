#pragma once

#include "core/solver/Terrain.h"

#include <span>

namespace mw {

/// Numbers what a table of distances tells apart: the bot's cell and, where they count, its facing and the barriers.
class Poses {
public:
    Poses(const Grid& grid, bool withFacing, bool withBarriers)
        : m_grid(grid), m_facings(withFacing ? 4 : 1), m_perCell(m_facings * (withBarriers ? 2 : 1))
    {
    }

    qint64 count() const { return qint64{m_grid.cellCount()} * m_perCell; }
    int perCell() const { return m_perCell; }
    bool hasFacing() const { return m_facings > 1; }

    /// The poses of a cell follow each other.
    int firstIn(QPoint cell) const { return m_grid.indexOf(cell) * m_perCell; }
    std::vector<int> allIn(const QList<QPoint>& cells) const
    {
        std::vector<int> poses;
        for (const QPoint cell : cells) {
            for (int pose = firstIn(cell); pose < firstIn(cell) + m_perCell; ++pose)
                poses.push_back(pose);
        }
        return poses;
    }
    int of(QPoint cell, Direction facing, bool barriersFlipped = false) const
    {
        const int withinCell = (static_cast<int>(facing) & (m_facings - 1)) + (barriersFlipped ? m_facings : 0);
        return firstIn(cell) + (withinCell & (m_perCell - 1));
    }
    int of(const BotState& bot) const { return of(bot.position, bot.facing, bot.barriersFlipped); }

    /// That bot, put in the pose.
    BotState placed(BotState bot, int pose) const
    {
        bot.position = m_grid.positionOf(pose / m_perCell);
        bot.facing = static_cast<Direction>(pose % m_facings);
        bot.barriersFlipped = pose % m_perCell >= m_facings;
        return bot;
    }

    /// The least of a table's values in that cell.
    int least(const std::vector<int>& table, QPoint cell) const
    {
        return std::ranges::min(std::span(table).subspan(firstIn(cell), m_perCell));
    }

private:
    const Grid& m_grid;
    int m_facings;
    int m_perCell;
};

constexpr int unreachable = 1 << 28;

/// For each pose, no more than the commands that bring a bot with those keys to one of the targets.
using DistanceFinder = std::function<std::vector<int>(const QList<QPoint>& targets, Keys keys)>;

} // namespace mw
