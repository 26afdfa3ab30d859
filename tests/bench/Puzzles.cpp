#include "core/base/Random.h"
#include "core/solver/Solver.h"
#include "tests/bench/Bench.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QRandomGenerator>

namespace mw::bench {

namespace {

using namespace std::chrono_literals;

constexpr int levelsTimed = 50;

void scatter(Level& level, std::string_view tiles, Random& random)
{
    for (const char tile : tiles)
        level.grid().setTile(random.pick(level.grid().positions(Tile::Floor)),
                             static_cast<Tile>(tileCharacters().find(tile)));
}

Level fieldOf(int side, Tile obstacle, int percent, Random& random)
{
    Level level(Grid({side, side}));
    forEachCell(level.grid().rect(),
                [&](QPoint cell) { level.grid().setTile(cell, random.chance(percent) ? obstacle : Tile::Floor); });
    level.grid().setTile({0, 0}, Tile::Start);
    level.grid().setTile({side - 1, side - 1}, Tile::Goal);
    return level;
}

Level shootingGallery(Random& random)
{
    Level level = fieldOf(random.between(16, 32), Tile::Breakable, random.between(25, 45), random);
    scatter(level, "********", random);
    level.ammo = random.between(1, 4);
    return level;
}

Level mechanisms(Random& random, bool needsGate)
{
    Level level = fieldOf(16, Tile::Wall, random.between(10, 25), random);
    if (needsGate) {
        level.grid().setTile({14, 15}, Tile::Gate);
        level.grid().setTile({15, 14}, Tile::Wall);
    }
    scatter(level, "$$$___==!!++--1122~~~~~~~~~~~~rRRbBB", random);
    return level;
}

struct Times {
    std::vector<double> toRoute;
    std::vector<double> toProof;
    int undecided = 0;
};

/// Levels that cannot be won are left out. Those that the search cannot settle count as failures.
Times timeLevels(const std::function<Level()>& makeLevel, std::chrono::milliseconds limit)
{
    Times times;
    while (times.toProof.size() < levelsTimed) {
        const Level level = makeLevel();
        Solution found;
        const double toRoute = timed([&] { found = findAnyRoute(World(level), level.commands, limitedTo(limit)); }, 1);
        if (found.status == SearchStatus::Unsolvable)
            continue;
        times.undecided += found.hasRoute() ? 0 : 1;
        times.toRoute.push_back(toRoute);
        times.toProof.push_back(timed([&] { solve(level, limitedTo(limit)); }, 1));
    }
    std::ranges::sort(times.toRoute);
    std::ranges::sort(times.toProof);
    return times;
}

void reportProofs(const QString& levels, const Times& times, double target)
{
    report("Proved par, " + levels + ", nine in ten", times.toProof[levelsTimed * 9 / 10 - 1], "ms", target,
           QString("median: %1 ms; %2 of %3 undecided")
               .arg(figure(times.toProof[levelsTimed / 2]))
               .arg(times.undecided)
               .arg(levelsTimed));
}

} // namespace

void puzzles()
{
    Random random(QRandomGenerator::global()->generate());
    const QString galleries = "16×16 to 32×32 with 8 gems, 25 to 45 % breakable walls and 1 to 4 shots";
    const Times shots = timeLevels([&] { return shootingGallery(random); }, 11s);
    report("Some route, " + galleries + ", 49 in 50", shots.toRoute[levelsTimed - 2], "ms", 1000);
    reportProofs(galleries, shots, 10'000);

    reportProofs("16×16 with three crates, levers, portals, ice and keys",
                 timeLevels([&] { return mechanisms(random, false); }, 2s), 200);
    reportProofs("the same with the goal behind a gate and three plates",
                 timeLevels([&] { return mechanisms(random, true); }, 2s), 200);
}

} // namespace mw::bench
