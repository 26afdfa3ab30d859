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

constexpr unsigned everyCommand = (1U << commandCount) - 1;

/// The same for the worst of the level's first mazes.
qsizetype countUnreached(const Level& level, unsigned commands)
{
    constexpr int mostMazes = 4;
    constexpr int mostCells = 1024; // A larger maze would take longer to survey than that saves.
    qsizetype most = 0;
    for (const Maze& maze : level.mazes.first(std::min(level.playedMazes(), mostMazes))) {
        if (maze.grid.cellCount() <= mostCells)
            most = std::max(most, countUnreached(maze, commands));
    }
    return most;
}

/// The sets that have more commands than this one are filled in already.
void fillIn(std::vector<int>& lacking, unsigned set, bool suffices)
{
    if (suffices)
        lacking[set] = 0;
    for (unsigned bit = 1; bit < everyCommand; bit <<= 1)
        lacking[set] = std::min(lacking[set], lacking[set | bit] + 1);
}

} // namespace

CommandsLacking commandsLacking(const Level& level)
{
    constexpr int tooMany = 1000;
    const bool isUnderstood = surveyUnderstanding.covers(level);
    const std::vector<int> unknown(everyCommand + 1, isUnderstood ? tooMany : 0);
    CommandsLacking lacking{unknown, unknown};
    if (!isUnderstood)
        return lacking;
    unsigned allowed = 0;
    for (const Command command : membersOf(level.commands, commandNames))
        allowed |= 1U << static_cast<int>(command);
    for (unsigned set = everyCommand + 1; set-- > 0;) {
        if ((set & ~allowed) != 0)
            continue;
        const qsizetype unreached = countUnreached(level, set);
        fillIn(lacking.toWin, set, unreached == 0);
        fillIn(lacking.toNearlyWin, set, unreached <= 1);
    }
    return lacking;
}

} // namespace mw
