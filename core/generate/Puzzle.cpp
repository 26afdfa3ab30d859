#include "core/generate/Puzzle.h"

#include "core/generate/Mechanisms.h"
#include "core/solver/Solver.h"

namespace mw {
namespace {

struct Furniture {
    int breakables, gems, keys, pits;
};

constexpr std::array<Furniture, 3> furniture{{{1, 1, 0, 0}, {2, 2, 1, 1}, {3, 3, 2, 2}}};
constexpr int triesForEach = 60;

class Furnisher {
public:
    Furnisher(Level& level, Random& random, const Task& task)
        : m_level(level), m_random(random), m_task(task), m_par(parOf(level))
    {
    }

    /// Puts the tiles on random floor cells until the level can be won and each of them matters.
    bool add(const QList<Tile>& tiles)
    {
        const QList<QPoint> floor = m_level.grid().positions(Tile::Floor);
        for (int tries = 0; tries < triesForEach * tiles.size() && floor.size() > tiles.size(); ++tries) {
            Level trial = m_level;
            for (const Tile tile : tiles)
                trial.grid().setTile(m_random.pick(floor), tile);
            // A key that lay on the way would cost nothing, so a changed par means a detour for it.
            if (const auto par = parOf(trial); par && par != m_par && std::ranges::all_of(tiles, [&](Tile tile) {
                                                   return trial.grid().find(tile).has_value();
                                               })) {
                m_level = trial;
                m_par = par;
                return true;
            }
        }
        return false;
    }

    /// It must make the level longer, and must not be one that the bot can do without.
    bool add(Mechanic mechanic)
    {
        constexpr int mostTries = 400;
        for (int tries = 0; tries < mostTries; ++tries) {
            Level trial = m_level;
            if (!placeAtRandom(mechanic, trial.grid(), m_random))
                continue;
            if (const auto par = parOf(trial); par > m_par && matters(mechanic, trial, par)) {
                m_level = trial;
                m_par = par;
                return true;
            }
        }
        return false;
    }

    bool matters(Mechanic mechanic) const { return matters(mechanic, m_level, m_par); }

    bool addCheckpoint()
    {
        QList<QPoint> floor = m_level.grid().positions(Tile::Floor);
        m_random.shuffle(floor);
        const QPoint start = m_level.grid().find(Tile::Start).value_or(QPoint());
        for (const QPoint cell : floor) {
            Level byWayOf = m_level;
            byWayOf.grid().setTile(cell, Tile::Gem);
            const Grid& grid = byWayOf.grid();
            const qreal distance = (grid.shape().centre(cell) - grid.shape().centre(start)).manhattanLength();
            if (distance >= std::floor(grid.extent().width() / 2) && parOf(byWayOf) == m_par) {
                m_level.grid().setTile(cell, Tile::Checkpoint);
                // No crate goes onto a checkpoint.
                return !m_level.grid().find(Tile::Crate) || parOf(m_level) == m_par;
            }
        }
        return false;
    }

    bool everyKindMatters() const
    {
        return std::ranges::all_of(std::array{Tile::Breakable, Tile::Gem, Tile::Pit, Tile::RedDoor, Tile::BlueDoor},
                                   [&](Tile kind) {
                                       Level without = m_level;
                                       without.grid().replace(kind, Tile::Floor);
                                       return without == m_level || parOf(without) != m_par;
                                   });
    }

private:
    bool matters(Mechanic mechanic, Level level, std::optional<int> par) const
    {
        level.grid() = without(mechanic, level.grid());
        return parOf(level) != par;
    }

    std::optional<int> parOf(const Level& level) const
    {
        return m_task.stopped() ? std::nullopt : solve(level, m_task).par();
    }

    Level& m_level;
    Random& m_random;
    const Task& m_task;
    std::optional<int> m_par;
};

} // namespace

bool furnish(Level& level, Difficulty difficulty, Mechanics mechanics, Random& random, const Task& task)
{
    Furniture wanted = furniture[static_cast<std::size_t>(difficulty)];
    if (!level.grid().shape().isSquare()) {
        wanted.breakables = 0;
        wanted.pits = 0;
    }
    level.commands.set(Command::Jump, wanted.pits > 0);
    QList<QList<Tile>> additions;
    for (int colour = 0; colour < wanted.keys; ++colour)
        additions.append({keyTiles[colour], doorTiles[colour]});
    additions.insert(additions.size(), wanted.gems, {Tile::Gem});
    additions.insert(additions.size(), wanted.breakables, {Tile::Breakable});
    additions.insert(additions.size(), wanted.pits, {Tile::Pit});

    Furnisher furnisher(level, random, task);
    // Ice is the hardest to fit in where the others have been placed.
    QList<Mechanic> mechanisms = membersOf(mechanics, mechanicNames);
    std::stable_partition(mechanisms.begin(), mechanisms.end(),
                          [](Mechanic mechanic) { return mechanic == Mechanic::Ice; });
    if (mechanics.has(Mechanic::OneWays) && difficulty != Difficulty::Easy)
        mechanisms.append(Mechanic::OneWays);

    const auto add = [&](const auto& addition) { return furnisher.add(addition); };
    const auto matters = [&](Mechanic mechanic) { return furnisher.matters(mechanic); };
    return std::ranges::all_of(mechanisms, add) && std::ranges::all_of(additions, add) &&
           furnisher.everyKindMatters() && furnisher.addCheckpoint() && std::ranges::all_of(mechanisms, matters);
}

void allowWhatItNeeds(Properties& rules, const Grid& generated)
{
    if (!generated.shape().isSquare())
        rules.commands = (rules.commands - classicCommands - CommandSet{Command::Jump}) | steeringCommands;
    const int breakables = generated.count(Tile::Breakable);
    if (breakables > 0)
        rules.commands.set(Command::Shoot);
    if (rules.ammo)
        *rules.ammo += std::min(breakables, std::numeric_limits<int>::max() - *rules.ammo);
    if (generated.find(Tile::Pit))
        rules.commands.set(Command::Jump);
}

} // namespace mw
