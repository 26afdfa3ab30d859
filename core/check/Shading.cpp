#include "core/check/Shading.h"

#include "core/solver/CrateFloor.h"
#include "core/solver/Exploration.h"
#include "core/solver/Terrain.h"
#include "core/solver/Walkways.h"

namespace mw {

namespace {

/// Breadth first over cells and sets of keys. A cell is entered again only with more ammo left than before.
class DistanceSearch {
public:
    explicit DistanceSearch(const Terrain& terrain) : m_terrain(terrain), m_distances(terrain.grid.cellCount(), -1) {}

    std::vector<int> run(const Task& task)
    {
        const BotState& bot = m_terrain.world.bot();
        const QList<Direction> ways = openWays();
        enter({bot.position, m_terrain.canShoot && bot.ammo != unlimitedAmmo ? bot.ammo : 0});
        std::vector<Walker> frontier;
        for (int visits = 0; !m_next.empty();) {
            frontier.swap(m_next);
            m_next.clear();
            ++m_distance;
            for (const Walker& from : frontier) {
                if ((++visits & 0xFFFF) == 0 && task.stopped())
                    return std::move(m_distances);
                for (const Direction way : ways)
                    walk(from, way);
            }
        }
        return std::move(m_distances);
    }

private:
    struct Walker {
        QPoint cell;
        int ammo = 0;      ///< 0 where it does not count.
        int lastShot = -1; ///< An index into m_shots.
        Keys keys = 0;
    };
    struct Shot {
        QPoint cell;
        int previous;
    };

    QList<Direction> openWays() const
    {
        const CommandSet commands = m_terrain.commands;
        const bool canTurn = commands.hasAny({Command::TurnLeft, Command::TurnRight});
        QList<Direction> ways;
        for (const Direction way : directions) {
            const bool canFace = canTurn || way == m_terrain.world.bot().facing;
            if (commands.has(moveToward(way)) || (canFace && commands.hasAny({Command::Forward, Command::Jump})))
                ways.append(way);
        }
        return ways;
    }

    bool hasShot(const Walker& walker) const
    {
        int shot = walker.lastShot;
        while (shot >= 0 && m_shots[shot].cell != walker.cell)
            shot = m_shots[shot].previous;
        return shot >= 0;
    }

    void walk(Walker walker, Direction way)
    {
        const int stride = m_terrain.stride(walker.cell, way, walker.keys);
        if (stride == 0)
            return;
        walker.cell += offset(way) * stride;
        const Tile tile = m_terrain.grid.tile(walker.cell);
        if (isKey(tile))
            walker.keys |= keyBit(tile) & m_terrain.usefulKeys;
        const bool costsAmmo =
            tile == Tile::Breakable && m_terrain.world.bot().ammo != unlimitedAmmo && !hasShot(walker);
        if (costsAmmo)
            --walker.ammo;
        if (enter(walker) && costsAmmo) {
            m_next.back().lastShot = static_cast<int>(m_shots.size());
            m_shots.push_back({walker.cell, walker.lastShot});
        }
    }

    bool enter(const Walker& walker)
    {
        const int index = m_terrain.grid.indexOf(walker.cell);
        std::vector<std::int16_t>& mostAmmo = m_mostAmmo[walker.keys];
        mostAmmo.resize(m_distances.size(), -1);
        const auto ammo =
            static_cast<std::int16_t>(std::min<int>(walker.ammo, std::numeric_limits<std::int16_t>::max()));
        if (ammo <= mostAmmo[index])
            return false;
        mostAmmo[index] = ammo;
        if (m_distances[index] < 0)
            m_distances[index] = m_distance;
        m_next.push_back(walker);
        return true;
    }

    const Terrain& m_terrain;
    std::vector<int> m_distances;
    std::array<std::vector<std::int16_t>, allKeys + 1> m_mostAmmo;
    std::vector<Shot> m_shots;
    std::vector<Walker> m_next;
    int m_distance = 0;
};

std::vector<int> exploredDistances(const Terrain& terrain, const Task& task)
{
    if (hasOnlyWalls(terrain.tiles))
        return walkingDistances(terrain.grid, terrain.world.bot().position);
    std::vector<int> distances(terrain.grid.cellCount(), -1);
    distances[terrain.grid.indexOf(terrain.world.bot().position)] = 0;
    explore(terrain, task, [&](const Passage& passage) {
        int& distance = distances[terrain.grid.indexOf(passage.to)];
        if (distance < 0)
            distance = passage.commands;
    });
    return distances;
}

/// Even an empty dead end is of use for stepping off a mechanism, or for getting round a crate.
bool mayServeMechanism(const Terrain& terrain, const CrateFloor& crateFloor, QPoint cell)
{
    return crateFloor.mayHold(cell) || std::ranges::any_of(directions, [&](Direction way) {
               const Tile beside = tileBeside(terrain.grid, cell, way);
               return !firstRules.tiles.has(beside) || (beside != Tile::Wall && crateFloor.mayHold(cell + offset(way)));
           });
}

/// Shades each floor cell that has one way out but to shaded ones, unless it `isOfUse`.
template <class WaysOut, class IsOfUse>
Shading fillDeadEnds(const Grid& grid, const Task& task, const WaysOut& waysOutOf, const IsOfUse& isOfUse)
{
    Shading shading(grid.cellCount());
    const auto isShaded = [&](QPoint cell) { return shading.at(grid.indexOf(cell)) != 0; };
    for (int index = 0; index < grid.cellCount() && ((index & 0xFFFF) != 0 || !task.stopped()); ++index) {
        for (QPoint cell = grid.positionOf(index); grid.tile(cell) == Tile::Floor && !isShaded(cell);) {
            auto ways = waysOutOf(cell);
            ways.removeIf(isShaded);
            if (ways.size() != 1 || isOfUse(cell, ways.front()))
                break;
            shading[grid.indexOf(cell)] = 255;
            cell = ways.front();
        }
    }
    return shading;
}

} // namespace

Shading shadeByDistance(const Level& level, const Task& task)
{
    const World world(level);
    const Terrain terrain(world, level.commands);
    const std::vector<int> distances =
        terrain.isUnderstood() ? DistanceSearch(terrain).run(task) : exploredDistances(terrain, task);
    const int farthest = std::max(std::ranges::max(distances), 1);
    Shading shading(level.grid().cellCount());
    std::ranges::transform(distances, shading.begin(), [farthest](int distance) {
        return static_cast<std::uint8_t>(distance < 0 ? 0 : 1 + qint64{distance} * 254 / farthest);
    });
    return shading;
}

Shading shadeDeadEnds(const Level& level, const Task& task)
{
    const World world(level);
    const Terrain terrain(world, level.commands);
    const Grid& grid = terrain.grid;
    if (!terrain.isCoveredBy(secondRules))
        return fillDeadEnds(
            grid, task, [&](QPoint cell) { return waysOut(grid, cell); },
            [&](QPoint, QPoint onward) { return !firstRules.tiles.has(grid.tile(onward)); });

    const bool goesByStrides = terrain.isUnderstood();
    const CrateFloor crateFloor(terrain);
    const auto stridesOut = [&](QPoint cell) {
        QVarLengthArray<QPoint, mostSides> ways;
        for (const Direction way : directions) {
            const int stride = goesByStrides                               ? terrain.stride(cell, way, allKeys)
                               : tileBeside(grid, cell, way) == Tile::Wall ? 0
                                                                           : 1;
            if (stride > 0)
                ways.append(cell + offset(way) * stride);
        }
        return ways;
    };
    return fillDeadEnds(grid, task, stridesOut, [&](QPoint cell, QPoint) {
        return !goesByStrides && mayServeMechanism(terrain, crateFloor, cell);
    });
}

} // namespace mw
