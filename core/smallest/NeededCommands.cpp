#include "core/smallest/NeededCommands.h"

#include "core/level/World.h"
#include "core/solver/Understanding.h"

namespace mw {
namespace {

constexpr Understanding surveyUnderstanding = firstRules;
constexpr unsigned everyCommand = (1U << commandCount) - 1;

// To survey more would take longer than it saves.
constexpr int mostMazesSurveyed = 4;
constexpr int mostCellsSurveyed = 1024;
constexpr int mostGemsPaired = 16;

unsigned bitOf(Command command)
{
    return 1U << static_cast<int>(command);
}

/// Where some commands can take the bot, if each door and breakable wall is there or not as suits it.
class Range {
public:
    Range(const Grid& grid, std::vector<BotState> open, unsigned commands) : m_grid(grid), m_facings(grid.cellCount())
    {
        const Portals noPortals;
        Grid opened = grid;
        for (int colour = 0; colour < colourCount; ++colour)
            opened.replace(doorTiles[colour], Tile::Floor);
        if ((commands & bitOf(Command::Shoot)) != 0)
            opened.replace(Tile::Breakable, Tile::Floor);

        while (!open.empty()) {
            const BotState from = open.back();
            open.pop_back();
            for (const Command command : commandNames.values()) {
                for (int board = 0; board < 2 && (commands & bitOf(command)) != 0; ++board) {
                    BotState bot{.position = from.position, .facing = from.facing};
                    step({board == 0 ? grid : opened, noPortals}, bot, command);
                    std::uint8_t& seen = m_facings[grid.indexOf(bot.position)];
                    const int bit = 1 << static_cast<int>(bot.facing);
                    if (bot.fate == Fate::Fell || (seen & bit) != 0)
                        continue;
                    seen |= bit;
                    open.push_back(bot);
                }
            }
        }
    }

    bool has(QPoint cell) const { return m_facings[m_grid.indexOf(cell)] != 0; }

    bool missesGoals() const
    {
        const QList<QPoint> goals = m_grid.positions(Tile::Goal);
        return !goals.isEmpty() && std::ranges::none_of(goals, [this](QPoint goal) { return has(goal); });
    }

    qsizetype missedGems() const
    {
        return std::ranges::count_if(m_grid.positions(Tile::Gem), [this](QPoint gem) { return !has(gem); });
    }

private:
    Grid m_grid;
    std::vector<std::uint8_t> m_facings; ///< For each cell, a bit for each Direction.
};

/// The gems that are out of range, and one more where the goals are, in the worst of the mazes.
qsizetype countUnreached(const QList<Maze>& mazes, unsigned commands)
{
    qsizetype most = 0;
    for (const Maze& maze : mazes) {
        if (maze.grid.cellCount() > mostCellsSurveyed)
            continue;
        const BotState start{.position = maze.grid.find(Tile::Start).value_or(QPoint()), .facing = maze.facing};
        const Range range(maze.grid, {start}, commands);
        most = std::max(most, range.missedGems() + (range.missesGoals() ? 1 : 0));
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

Range rangeFrom(const Grid& grid, QPoint cell, unsigned commands)
{
    std::vector<BotState> poses;
    poses.reserve(directions.size());
    for (const Direction facing : directions)
        poses.push_back({.position = cell, .facing = facing});
    return {grid, poses, commands};
}

/// A run takes one of two gems before the other, and each gem before the goal.
std::vector<NeededCommands::ForGems> neededForGems(const Grid& grid, unsigned allowed)
{
    const QList<QPoint> gems = grid.positions(Tile::Gem, grid.cellCount() > mostCellsSurveyed ? 0 : mostGemsPaired);
    std::vector<NeededCommands::ForGems> needs;
    for (const Command command : commandNames.values()) {
        // What was shot earlier in the run stays open without another shot.
        if ((allowed & bitOf(command)) == 0 || command == Command::Shoot)
            continue;
        std::vector<Range> ranges;
        for (const QPoint gem : gems) {
            const Range range = rangeFrom(grid, gem, allowed & ~bitOf(command));
            if (range.missesGoals())
                needs.push_back({gem, gem, bitOf(command)});
            for (int earlier = 0; earlier < std::ssize(ranges); ++earlier) {
                if (!range.has(gems[earlier]) && !ranges[earlier].has(gem))
                    needs.push_back({gem, gems[earlier], bitOf(command)});
            }
            ranges.push_back(range);
        }
    }
    return needs;
}

} // namespace

NeededCommands neededCommandsOf(const Level& level)
{
    constexpr int tooMany = 1000;
    const bool isUnderstood = surveyUnderstanding.covers(level);
    const std::vector<int> unknown(everyCommand + 1, isUnderstood ? tooMany : 0);
    NeededCommands needed{unknown, unknown};
    needed.byMaze.resize(level.playedMazes());
    if (!isUnderstood)
        return needed;

    unsigned allowed = 0;
    for (const Command command : membersOf(level.commands, commandNames))
        allowed |= bitOf(command);
    const QList<Maze> mazes = level.mazes.first(std::min(level.playedMazes(), mostMazesSurveyed));
    for (unsigned set = everyCommand + 1; set-- > 0;) {
        if ((set & ~allowed) != 0)
            continue;
        const qsizetype unreached = countUnreached(mazes, set);
        fillIn(needed.lackingToWin, set, unreached == 0);
        fillIn(needed.lackingToNearlyWin, set, unreached <= 1);
    }
    for (int maze = 0; maze < mazes.size(); ++maze)
        needed.byMaze[maze] = neededForGems(mazes[maze].grid, allowed);
    return needed;
}

} // namespace mw
