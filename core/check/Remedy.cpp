#include "core/check/Remedy.h"

#include "core/solver/Reach.h"

#include <atomic>

namespace mw {

namespace {

constexpr int mostObstaclesTried = 2000;

class RemedySearch {
public:
    RemedySearch(const Level& level, const Task& task)
        : m_level(level), m_world(level), m_terrain(m_world, level.commands), m_task(task)
    {
    }

    RemedyReport run()
    {
        m_report.remedy = anotherCommand();
        if (!m_report.remedy)
            m_report.remedy = moreShots();
        if (!m_report.remedy)
            m_report.remedy = oneObstacleLess();
        return m_report;
    }

private:
    Solution tryOut(const Level& level)
    {
        // One change that is hard to judge must not take the time of all the others.
        constexpr int mostPolls = 4000;
        std::atomic<int> polls = 0;
        const Task briefly{[&] { return ++polls > mostPolls || m_task.stopped(); }};
        Solution found = m_task.stopped() ? Solution() : findAnyRoute(World(level), level.commands, briefly);
        if (found.status == SearchStatus::Unknown)
            m_report.isComplete = false;
        return found;
    }

    std::optional<Remedy> anotherCommand()
    {
        for (const Command command : commandNames.values()) {
            Level mended = m_level;
            mended.commands.set(command);
            const QString name = commandNames(command);
            if (Terrain(m_world, mended.commands).usefulCommands() != m_terrain.usefulCommands() &&
                tryOut(mended).hasRoute())
                return Remedy{Text::tr("Allowing %1 would solve this.").arg(name), Text::tr("Allow %1").arg(name),
                              mended};
        }
        return std::nullopt;
    }

    std::optional<Remedy> moreShots()
    {
        if (!m_level.ammo || !m_level.commands.has(Command::Shoot) || !m_terrain.tiles.has(Tile::Breakable))
            return std::nullopt;
        Level mended = m_level;
        mended.ammo.reset();
        const Solution generous = tryOut(mended);
        for (int ammo = *m_level.ammo + 1; ammo <= generous.commands.count(Command::Shoot); ++ammo) {
            mended.ammo = ammo;
            const int more = ammo - *m_level.ammo;
            if (tryOut(mended).hasRoute())
                return Remedy{more == 1 ? Text::tr("One more shot would solve this.")
                                        : Text::tr("%1 more shots would solve this.").arg(more),
                              Text::tr("Give %n shot(s)", nullptr, ammo), mended};
        }
        return std::nullopt;
    }

    /// A cell or, with a side, the thin wall there.
    struct Obstacle {
        QPoint cell;
        std::optional<Direction> side;
    };

    /// All that the bot runs into, but for plain walls with nothing new behind them. Walls come last.
    QList<Obstacle> obstacles() const
    {
        const Grid& grid = m_terrain.grid;
        const Reach reach(m_terrain, m_task);
        const auto isReached = [&](QPoint cell) { return grid.contains(cell) && reach.has(cell); };
        const auto isNew = [&](QPoint cell) { return !isWallOrPaper(grid.tile(cell)) && !reach.has(cell); };
        QList<Obstacle> things;
        QList<Obstacle> walls;
        bool isStopped = false;
        forEachCell(grid.rect(), [&](QPoint cell) {
            if (cell.x() == 0)
                isStopped = m_task.stopped();
            if (isStopped || !grid.isInside(cell) || walls.size() > mostObstaclesTried ||
                things.size() > mostObstaclesTried)
                return;
            const auto hasBeside = [&](const auto& wanted) {
                return std::ranges::any_of(grid.shape().sides(cell),
                                           [&](Direction side) { return wanted(grid.shape().neighbour(cell, side)); });
            };
            const TileRow& row = rowOf(grid.tile(cell));
            if (row.tile == Tile::Wall) {
                if (hasBeside(isReached) && hasBeside(isNew))
                    walls.append({cell});
                return;
            }
            const bool mayHinder = row.traits.has(Trait::StopsBot) || row.family == Family::OneWay ||
                                   row.family == Family::Barrier ||
                                   EnumSet<Tile>{Tile::Pit, Tile::Ice, Tile::Plate}.has(row.tile);
            if (mayHinder && (row.tile == Tile::Plate || hasBeside(isReached)))
                things.append({cell});
            for (const Direction side : grid.shape().sides(cell)) {
                if (reach.has(cell) && grid.thinWall(cell, side) && isNew(grid.shape().neighbour(cell, side)))
                    walls.append({cell, side});
            }
        });
        return things + walls;
    }

    std::optional<Remedy> oneObstacleLess()
    {
        const QList<Obstacle> all = obstacles();
        for (const auto& [cell, side] : all.mid(0, mostObstaclesTried)) {
            Level mended = m_level;
            QString thing = Text::tr("the %1 at %2").arg(tileName(m_level.grid().tile(cell)), positionText(cell));
            if (side) {
                mended.grid().setThinWall(cell, *side, false);
                thing = Text::tr("the thin wall between %1 and %2")
                            .arg(positionText(cell), positionText(mended.grid().shape().neighbour(cell, *side)));
            } else {
                mended.grid().setTile(cell, Tile::Floor);
            }
            if (tryOut(mended).hasRoute())
                return Remedy{Text::tr("Removing %1 would solve this.").arg(thing), Text::tr("Remove %1").arg(thing),
                              mended, cell};
            if (m_task.stopped())
                break;
        }
        m_report.isComplete = m_report.isComplete && all.size() <= mostObstaclesTried && !m_task.stopped();
        return std::nullopt;
    }

    const Level& m_level;
    World m_world;
    Terrain m_terrain;
    const Task& m_task;
    RemedyReport m_report;
};

} // namespace

RemedyReport findRemedy(const Level& level, const Task& task)
{
    return RemedySearch(level, task).run();
}

} // namespace mw
