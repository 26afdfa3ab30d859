#include "core/base/Random.h"
#include "core/language/Parser.h"
#include "core/language/Run.h"
#include "core/smallest/Smallest.h"
#include "core/solver/Understanding.h"
#include "tests/bench/Bench.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QRandomGenerator>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace mw::bench {
namespace {

/// Boost Graph's breadth-first search on its most compact graph, which is built beforehand. It stops at the goal.
double timeBoost(const Grid& grid)
{
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                     boost::no_property, unsigned, unsigned>;
    struct Arrived {};
    struct Visitor : boost::default_bfs_visitor {
        unsigned goal;
        unsigned* parents;
        void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const
        {
            parents[target(edge, graph)] = source(edge, graph);
            if (target(edge, graph) == goal)
                throw Arrived();
        }
    };
    std::vector<std::pair<unsigned, unsigned>> edges;
    forEachCell(grid.rect(), [&](QPoint cell) {
        for (const Direction way : directions) {
            if (grid.tile(cell) != Tile::Wall && grid.tile(cell + offset(way)) != Tile::Wall)
                edges.emplace_back(grid.indexOf(cell), grid.indexOf(cell + offset(way)));
        }
    });
    const Graph graph(boost::edges_are_sorted, edges.begin(), edges.end(), grid.cellCount());
    std::vector<unsigned> parents(grid.cellCount());
    const Visitor visitor{{}, static_cast<unsigned>(grid.indexOf(*grid.find(Tile::Goal))), parents.data()};
    return timed(
        [&] {
            try {
                boost::breadth_first_search(graph, grid.indexOf(*grid.find(Tile::Start)), boost::visitor(visitor));
            } catch (const Arrived&) {
                return;
            }
        },
        3);
}

Level clutteredMaze(Random& random)
{
    Level level = random.chance(50)
                      ? freshMaze({.rooms = {15, 15}, .style = WallStyle::Blocks, .braidPercent = random.below(100)})
                      : obstacleGrid(32);
    for (const char item : std::string_view("%%%%%%%%%%%%********rbpRBP")) {
        const Tile replaced = item == '%' && random.chance(50) ? Tile::Wall : Tile::Floor;
        level.grid().setTile(random.pick(level.grid().positions(replaced)),
                             static_cast<Tile>(tileCharacters().find(item)));
    }
    return level;
}

Level clutteredLevel(Random& random)
{
    Level level;
    do {
        level = obstacleGrid(12);
        level.maxBlocks = 1;
        for (const char item : std::string_view("************%%%OOO"))
            level.grid().setTile(random.pick(level.grid().positions(item == '*' ? Tile::Floor : Tile::Wall)),
                                 static_cast<Tile>(tileCharacters().find(item)));
    } while (!solve(level).hasRoute());
    return level;
}

/// Nine levels in ten must be settled in time. It stops once so many have not been that the target is missed.
void timeRulingOut(int blocks, const QString& kind, CommandSet commands, std::chrono::seconds allowed, Random& random)
{
    constexpr int levels = 50;
    constexpr int mostLate = levels / 10;
    int tried = 0;
    int late = 0;
    for (; tried < levels && late <= mostLate; ++tried) {
        Level level = clutteredLevel(random);
        level.commands = commands;
        std::atomic<int> size = 0;
        const SmallestProgram found = findSmallestProgram(
            level, limitedTo(allowed, {[&] { return size > blocks; }, [&](int now) { size = now; }}));
        late += found.lowerBound <= blocks && found.status != SearchStatus::Optimal ? 1 : 0;
    }
    printRow({QString("Every program of %1 blocks, 12×12, %2 commands, within %3 s")
                  .arg(blocks)
                  .arg(kind)
                  .arg(allowed.count()),
              QString("%1 of %2 levels").arg(tried - late).arg(tried),
              late <= mostLate ? "9 in 10" : "9 in 10 **missed**",
              {}});
}

} // namespace

void searches()
{
    const Recipe perfect{.rooms = {2047, 2047}, .style = WallStyle::Blocks};
    Recipe braided = perfect;
    braided.braidPercent = 50;
    for (const auto& kind : {std::pair("perfect", freshMaze(perfect)),
                             {"braided", freshMaze(braided)},
                             {"25 % obstacles", obstacleGrid(4095)}}) {
        const World world(kind.second);
        const double peer = timeBoost(kind.second.grid());
        report(QString("Search 4095×4095, ") + kind.first, timed([&] { solve(world, classicCommands); }), "ms",
               peer / 3, QString("Boost Graph: %1 ms").arg(qRound(peer)));
    }
}

void solvers()
{
    using namespace std::chrono_literals;
    Random random(QRandomGenerator::global()->generate());
    std::vector<double> times;
    while (times.size() < 50) {
        const Level level = clutteredMaze(random);
        SearchStatus status{};
        if (const double time = timed([&] { status = solve(level, limitedTo(1s)).status; }, 1);
            status != SearchStatus::Unsolvable)
            times.push_back(time);
    }
    std::ranges::sort(times);
    report("Proved par, 32×32 with 12 walls, 8 gems and all keys, nine in ten", times[44], "ms", 100,
           QString("median: %1 ms").arg(times[25], 0, 'f', 1));

    timeRulingOut(8, "five", classicCommands, 2s, random);
    timeRulingOut(7, "nine", firstRules.commands, 10s, random);

    Level maze = freshMaze({.rooms = {2000, 2000}});
    const auto interpret = [&](const QString& job, const QString& text) {
        const Program program = parseProgram(text, anyRules());
        int commands = 0;
        const double time = timed([&] { commands = runProgram(maze, program).commands; }, 3);
        report(job, time * 1e6 / commands, "ns", 50);
    };
    interpret("Interpreting a wall follower, a command",
              "forever { turnLeft; while not pathAhead { turnRight }; forward }");
    interpret("The same with variables, logic and a parameter",
              "def go(n) { repeat n { forward }; steps = steps + n }\n"
              "while not atGoal { turnLeft\n"
              "while not pathAhead and steps >= 0 { turnRight; turns = (turns + 1) % 4 }; go(1) }");
    interpret("The same with chalk",
              "forever { turnLeft; while not pathAhead { turnRight }; forward; if onMark { unmark } else { mark } }");
}

} // namespace mw::bench
