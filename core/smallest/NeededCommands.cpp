#include "core/smallest/NeededCommands.h"

#include "core/level/World.h"
#include "core/solver/Understanding.h"

namespace mw {
namespace {

constexpr Understanding surveyUnderstanding = firstRules;

/// The gems that the commands cannot reach, and one more where they reach no goal, if each door and breakable wall is
/// there or not as suits the bot.
qsizetype countUnreached(const Maze& maze, unsigned commands)
{
    const Grid& grid = maze.grid;
    const Portals noPortals;
    Grid opened = grid;
    for (int colour = 0; colour < colourCount; ++colour)
        opened.replace(doorTiles[colour], Tile::Floor);
    if ((commands >> static_cast<int>(Command::Shoot) & 1) != 0)
        opened.replace(Tile::Breakable, Tile::Floor);

    std::vector<std::uint8_t> facings(grid.cellCount());
    std::vector<BotState> open{{.position = grid.find(Tile::Start).value_or(QPoint()), .facing = maze.facing}};
    while (!open.empty()) {
        const BotState from = open.back();
        open.pop_back();
        for (const Command command : commandNames.values()) {
            for (int board = 0; board < 2 && (commands >> static_cast<int>(command) & 1) != 0; ++board) {
                BotState bot{.position = from.position, .facing = from.facing};
                step({board == 0 ? grid : opened, noPortals}, bot, command);
                std::uint8_t& seen = facings[grid.indexOf(bot.position)];
                const int bit = 1 << static_cast<int>(bot.facing);
                if (bot.fate == Fate::Fell || (seen & bit) != 0)
                    continue;
                seen |= bit;
                open.push_back(bot);
            }
        }
    }
    const auto isReached = [&](QPoint cell) { return facings[grid.indexOf(cell)] != 0; };
    const QList<QPoint> goals = grid.positions(Tile::Goal);
    const bool reachesGoal = goals.isEmpty() || std::ranges::any_of(goals, isReached);
    return std::ranges::count_if(grid.positions(Tile::Gem), std::not_fn(isReached)) + (reachesGoal ? 0 : 1);
}

} // namespace

std::vector<int> commandsLacking(const Level& level, int spared)
{
    constexpr int mostCells = 1024; // A larger maze would take longer to survey than that saves.
    constexpr unsigned all = (1U << commandCount) - 1;
    if (!surveyUnderstanding.covers(level))
        return std::vector<int>(all + 1);
    unsigned allowed = 0;
    for (const Command command : membersOf(level.commands, commandNames))
        allowed |= 1U << static_cast<int>(command);
    const QList<Maze> mazes = level.mazes.first(std::min(level.playedMazes(), 4));
    std::vector<int> lacking(all + 1, 1000);
    for (unsigned set = all + 1; set-- > 0;) {
        if ((set & ~allowed) != 0)
            continue;
        if (std::ranges::all_of(mazes, [=](const Maze& maze) {
                return maze.grid.cellCount() > mostCells || countUnreached(maze, set) <= spared;
            }))
            lacking[set] = 0;
        for (unsigned bit = 1; bit < all; bit <<= 1)
            lacking[set] = std::min(lacking[set], lacking[set | bit] + 1);
    }
    return lacking;
}

} // namespace mw
