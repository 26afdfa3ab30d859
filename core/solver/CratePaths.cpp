#include "core/solver/CratePaths.h"

#include <deque>

namespace mw {

CratePaths::CratePaths(const Grid& grid, const RelaxedMaze& maze, Layouts::Span span)
    : m_grid(grid), m_maze(maze), m_walks(std::size_t{4} * grid.cellCount()), m_lastVisits(maze.poses().count(), -1)
{
    forEachCell(grid.rect(), [&](QPoint crate) {
        for (const Direction way : directions) {
            if (maze.crateFloor().mayHold(crate) && maze.crateFloor().mayPush(crate, way))
                m_walks[pushNumber(crate, way)] = walksAfter(crate, way);
        }
    });
    // A return to a checkpoint may bring the bot to any side.
    constexpr int byWayOfCheckpoint = 50;
    for (ByWay& walks : m_walks) {
        if (span == Layouts::Span::ManyRuns)
            std::ranges::replace(walks, unreachable, byWayOfCheckpoint);
    }
}

// Breadth first. It seldom has to go far.
CratePaths::ByWay CratePaths::walksAfter(QPoint crate, Direction way)
{
    constexpr int mostPosesVisited = 1000;
    const Poses& poses = m_maze.poses();
    const QPoint pushedTo = crate + offset(way);
    const int push = pushNumber(crate, way);
    QVarLengthArray<Direction, 4> wanted;
    std::ranges::copy_if(directions, std::back_inserter(wanted),
                         [&](Direction next) { return m_maze.crateFloor().mayPush(pushedTo, next); });

    ByWay walks;
    walks.fill(unreachable);
    std::vector<int> frontier = poses.allIn({crate});
    for (int length = 0, visited = 0; !frontier.empty() && !wanted.isEmpty(); ++length) {
        const auto isThere = [&](Direction next) {
            const int first = poses.firstIn(pushedTo - offset(next));
            // Where the search is given up, the length so far is still a lower bound.
            return visited > mostPosesVisited || std::ranges::any_of(frontier, [&](int pose) {
                       return pose >= first && pose < first + poses.perCell();
                   });
        };
        for (const Direction next : QVarLengthArray(wanted)) {
            if (isThere(next)) {
                walks[static_cast<std::size_t>(next)] = length;
                wanted.removeOne(next);
            }
        }
        for (const int pose : std::exchange(frontier, {})) {
            for (const RelaxedMaze::Move& move : wanted.isEmpty() ? RelaxedMaze::Moves() : m_maze.movesFrom(pose)) {
                const int to = poses.of(move.to);
                if (move.to.position == pushedTo || move.aidNeeded == Premise::OpenGates || m_lastVisits[to] == push)
                    continue;
                m_lastVisits[to] = push;
                frontier.push_back(to);
                ++visited;
            }
        }
    }
    return walks;
}

std::vector<int> CratePaths::costsTo(const QList<End>& ends, const PushCost& cost) const
{
    const CrateFloor& floor = m_maze.crateFloor();
    std::vector<int> byCell(m_grid.cellCount(), unreachable);
    std::vector<int> byPush(m_walks.size(), unreachable);
    std::deque<std::pair<QPoint, Direction>> open;
    // Each push that brings a crate to that cell, from where the rest costs that much.
    const auto offerPushesTo = [&](QPoint cell, std::optional<Direction> next, int rest) {
        for (const Direction way : directions) {
            const QPoint crate = cell - offset(way);
            if (!floor.mayHold(crate) || !floor.mayPush(crate, way))
                continue;
            const int push = pushNumber(crate, way);
            const int walk = next ? m_walks[push][static_cast<std::size_t>(*next)] : 0;
            const int total = walk == unreachable ? unreachable : rest + cost(crate, way, walk);
            if (total < byPush[push]) {
                byPush[push] = total;
                byCell[m_grid.indexOf(crate)] = std::min(byCell[m_grid.indexOf(crate)], total);
                open.emplace_back(crate, way);
            }
        }
    };
    for (const End& end : ends) {
        byCell[m_grid.indexOf(end.cell)] = std::min(byCell[m_grid.indexOf(end.cell)], end.cost);
        offerPushesTo(end.cell, std::nullopt, end.cost);
    }
    for (; !open.empty(); open.pop_front()) {
        const auto [crate, way] = open.front();
        offerPushesTo(crate, way, byPush[pushNumber(crate, way)]);
    }
    return byCell;
}

} // namespace mw
