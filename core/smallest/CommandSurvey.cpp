#include "core/smallest/CommandSurvey.h"

#include "core/level/World.h"
#include "core/solver/Understanding.h"

#include <QVarLengthArray>

#include <deque>
#include <map>

namespace mw {
namespace {

constexpr Understanding surveyUnderstanding = firstRules;

// To survey more would take longer than it saves.
constexpr int mostMazesSurveyed = 4;
constexpr int mostCellsSurveyed = 1024;
constexpr int mostGemsSurveyed = 24;

constexpr int facings = static_cast<int>(directions.size());

int poseOf(QPoint cell, Direction facing, int width)
{
    return (cell.y() * width + cell.x()) * facings + static_cast<int>(facing);
}

/// Every step that the bot could take, listed under the pose that it ends in.
class Arrivals {
public:
    Arrivals(const Grid& grid, CommandSet commands) : m_width(grid.width()), m_steps(grid.cellCount() * facings)
    {
        Grid unlocked = grid;
        for (const Tile door : doorTiles)
            unlocked.replace(door, Tile::Floor);
        Grid breached = unlocked;
        breached.replace(Tile::Breakable, Tile::Floor);
        for (const Command command : membersOf(commands, commandNames)) {
            const CommandSets sets = setsThatHave(command);
            add(grid, command, sets);
            add(unlocked, command, sets);
            if (commands.has(Command::Shoot))
                add(breached, command, sets & setsThatHave(Command::Shoot));
        }
    }

    /// For each pose, the sets that can bring the bot to one of those cells.
    std::vector<CommandSets> approachesTo(const QList<QPoint>& cells) const
    {
        std::vector<CommandSets> approaches(m_steps.size());
        std::deque<int> changed;
        for (const QPoint cell : cells) {
            for (const Direction facing : directions) {
                changed.push_back(poseOf(cell, facing, m_width));
                approaches[changed.back()].set();
            }
        }
        for (; !changed.empty(); changed.pop_front()) {
            for (const auto& [from, sets] : m_steps[changed.front()]) {
                const CommandSets widened = approaches[from] | (sets & approaches[changed.front()]);
                if (std::exchange(approaches[from], widened) != widened)
                    changed.push_back(from);
            }
        }
        return approaches;
    }

private:
    void add(const Grid& grid, Command command, const CommandSets& sets)
    {
        const Portals noPortals;
        forEachCell(grid.rect(), [&](QPoint cell) {
            for (const Direction facing : directions) {
                BotState bot{.position = cell, .facing = facing};
                step({grid, noPortals}, bot, command);
                if (bot.fate != Fate::Fell)
                    m_steps[poseOf(bot.position, bot.facing, m_width)][poseOf(cell, facing, m_width)] |= sets;
            }
        });
    }

    int m_width;
    /// For each pose, the poses that lead to it, and with which sets.
    std::vector<std::map<int, CommandSets>> m_steps;
};

QList<QPoint> gemsToSurvey(const Grid& grid)
{
    const QList<QPoint> gems = grid.positions(Tile::Gem);
    const qsizetype count = std::min<qsizetype>(gems.size(), mostGemsSurveyed);
    QList<QPoint> spread;
    for (qsizetype index = 0; index < count; ++index)
        spread.append(gems[index * gems.size() / count]);
    return spread;
}

} // namespace

CommandSurvey::CommandSurvey(const Level& level, int maze) : m_width(level.mazes[maze].grid.width())
{
    const Grid& grid = level.mazes[maze].grid;
    if (maze >= mostMazesSurveyed || grid.cellCount() > mostCellsSurveyed ||
        !surveyUnderstanding.covers(level.withOnlyMaze(maze)))
        return;

    const Arrivals arrivals(grid, level.commands);
    if (const QList<QPoint> goals = grid.positions(Tile::Goal); !goals.isEmpty())
        m_goals = arrivals.approachesTo(goals);
    // A run takes one of two gems before the other, and each gem before the goal.
    for (const QPoint cell : gemsToSurvey(grid)) {
        Gem gem{cell, arrivals.approachesTo({cell})};
        gem.onToGoal = m_goals.empty() ? CommandSets().set() : fromAnyFacing(m_goals, cell);
        for (const Gem& earlier : m_gems)
            gem.withEarlier.push_back(fromAnyFacing(earlier.approaches, cell) |
                                      fromAnyFacing(gem.approaches, earlier.cell));
        m_gems.push_back(std::move(gem));
    }
}

CommandSets CommandSurvey::fromAnyFacing(const Approaches& approaches, QPoint cell) const
{
    CommandSets sets;
    for (const Direction facing : directions)
        sets |= approaches[poseOf(cell, facing, m_width)];
    return sets;
}

CommandSurvey::Prospects CommandSurvey::prospectsOf(const Board& board, const BotState& bot) const
{
    const int pose = poseOf(bot.position, bot.facing, m_width);
    CommandSets everyGem = CommandSets().set();
    CommandSets allButOneGem = everyGem;
    CommandSets inOneRun = everyGem;
    CommandSets onToGoal = m_goals.empty() ? everyGem : m_goals[pose];
    QVarLengthArray<std::size_t, mostGemsSurveyed> left;
    for (std::size_t index = 0; index < m_gems.size(); ++index) {
        const Gem& gem = m_gems[index];
        if (tileOf(board.at(gem.cell)) != Tile::Gem)
            continue;
        allButOneGem = (allButOneGem & gem.approaches[pose]) | everyGem;
        everyGem &= gem.approaches[pose];
        onToGoal &= gem.onToGoal;
        for (const std::size_t earlier : left)
            inOneRun &= gem.withEarlier[earlier];
        left.append(index);
    }
    return {everyGem & inOneRun & onToGoal, m_goals.empty() ? allButOneGem : everyGem & inOneRun};
}

} // namespace mw
