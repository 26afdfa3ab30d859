#include "core/solver/RelaxedMaze.h"

namespace mw {

namespace {

bool hasCratesForEveryPlate(const Terrain& terrain)
{
    return terrain.tiles.has(Tile::Gate) && terrain.tiles.hasAny(plateTiles) &&
           terrain.grid.count(Tile::Crate) >= terrain.world.bot().emptyPlates;
}

} // namespace

RelaxedMaze::RelaxedMaze(const Terrain& terrain)
    : m_terrain(terrain), m_poses(posesOf(terrain)), m_crateFloor(terrain),
      m_mayOpenGates(hasCratesForEveryPlate(terrain)), m_cleared(terrain.grid), m_commands(terrain.usefulCommands())
{
    m_commands.removeAll(Command::Shoot);
    m_cleared.replace(Tile::Crate, Tile::Floor);
    m_cleared.replace(Tile::CrateOnPlate, Tile::Plate);
    if (terrain.canShoot)
        m_cleared.replace(Tile::Breakable, Tile::Floor);
}

Poses RelaxedMaze::posesOf(const Terrain& terrain)
{
    return {terrain.grid, !terrain.movesFreely, terrain.tiles.hasAny({Tile::RaisedBarrier, Tile::LoweredBarrier})};
}

RelaxedMaze::Moves RelaxedMaze::movesFrom(int pose) const
{
    // It holds every key, and has a gem too many for any win.
    const BotState scout{.gemsLeft = 2, .emptyPlates = m_mayOpenGates ? 0 : noPlates, .keys = allKeys};
    BotState from = m_poses.placed(scout, pose);
    Moves moves;
    if (m_poses.hasFacing()) {
        for (const Command command : m_commands)
            addMoves(from, command, moves);
        return moves;
    }
    for (const Direction way : directions) {
        // Most steps are among bare floor and walls, and are quicker answered than tried.
        const Tile next = tileBeside(m_terrain.grid, from.position, way);
        if (next == Tile::Wall)
            continue;
        from.facing = way;
        if (const QPoint cell = from.position + offset(way);
            next == Tile::Floor && m_terrain.grid.tile(from.position) == Tile::Floor) {
            moves.append({from, moveToward(way)});
            moves.back().to.position = cell;
            continue;
        }
        addMoves(from, moveToward(way), moves);
        if (m_terrain.canJump)
            addMoves(from, Command::Jump, moves);
    }
    return moves;
}

void RelaxedMaze::addMoves(const BotState& from, Command command, Moves& moves) const
{
    BotState to = from;
    const StepResult result = step({m_cleared, m_terrain.world.board().portals()}, to, command);
    if (!result.hasMoved()) {
        if (m_poses.of(to) != m_poses.of(from))
            moves.append({to, command});
        return;
    }

    const Tile entered = m_terrain.grid.tile(result.target);
    if (entered == Tile::Pit && m_crateFloor.mayHold(result.target))
        moves.append({to, command, 0, Premise::FilledPits});
    else if (rowOf(entered).family == Family::Door)
        moves.append({to, command, keyBit(entered)});
    else if (entered != Tile::Pit)
        moves.append({to, command, 0, entered == Tile::Gate ? Premise::OpenGates : Premise::None});

    if (!mayBlock(result.target))
        return;
    BotState stopped = from;
    stopped.facing = to.facing;
    if (const QPoint before = result.target - offset(to.facing); m_terrain.grid.tile(before) == Tile::Ice)
        stopped.position = before;
    if (m_poses.of(stopped) != m_poses.of(from))
        moves.append({stopped, command});
}

bool RelaxedMaze::mayBlock(QPoint cell) const
{
    const Tile tile = m_terrain.grid.tile(cell);
    return tile == Tile::Breakable || tile == Tile::Gate || rowOf(tile).family == Family::Door ||
           m_crateFloor.mayHold(cell);
}

bool RelaxedMaze::listArrivals(const Task& task)
{
    std::vector<int> firstArrivals(m_poses.count(), -1);
    for (int pose = 0; pose < m_poses.count(); ++pose) {
        if ((pose & 0xFFFF) == 0xFFFF && task.stopped())
            return false;
        if (isWallOrPaper(tileOf(m_cleared.cells()[pose / m_poses.perCell()])))
            continue;
        for (const Move& move : movesFrom(pose)) {
            int& first = firstArrivals[m_poses.of(move.to)];
            m_arrivals.push_back({pose, first, move.keysNeeded, move.aidNeeded});
            first = static_cast<int>(m_arrivals.size()) - 1;
        }
    }
    m_firstArrivals = std::move(firstArrivals);
    return true;
}

std::vector<int> RelaxedMaze::distancesTo(const QList<QPoint>& targets, Keys keys, Premise premise, const Task& task)
{
    if (m_firstArrivals.empty() && !listArrivals(task))
        return std::vector<int>(m_poses.count(), 0); // Still a lower bound.
    std::vector<int> distances(m_poses.count(), unreachable);
    std::vector<int> open = m_poses.allIn(targets);
    for (const int pose : open)
        distances[pose] = 0;
    for (std::size_t done = 0; done < open.size(); ++done) {
        const int pose = open[done];
        for (int index = m_firstArrivals[pose]; index >= 0; index = m_arrivals[index].next) {
            const Arrival& arrival = m_arrivals[index];
            if (distances[arrival.from] == unreachable && (arrival.keysNeeded & ~keys) == 0 &&
                arrival.aidNeeded <= premise) {
                distances[arrival.from] = distances[pose] + 1;
                open.push_back(arrival.from);
            }
        }
    }
    return distances;
}

std::vector<int> RelaxedMaze::distancesFrom(const QList<QPoint>& sources, int farthest) const
{
    std::vector<int> distances(m_poses.count(), farthest);
    std::vector<int> open = m_poses.allIn(sources);
    for (const int pose : open)
        distances[pose] = 0;
    for (std::size_t done = 0; done < open.size(); ++done) {
        const int next = distances[open[done]] + 1;
        for (const Move& move : movesFrom(open[done])) {
            if (const int pose = m_poses.of(move.to); next < distances[pose]) {
                distances[pose] = next;
                open.push_back(pose);
            }
        }
    }
    return distances;
}

} // namespace mw
