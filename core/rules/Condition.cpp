#include "core/rules/Condition.h"

#include "core/base/Table.h"
#include "core/rules/Step.h"

namespace mw {

namespace {

/// What the next cell holds, or Wall where a thin wall is in the way.
Tile tileNextTo(const Board& board, QPoint from, Direction side)
{
    const Cell next = board.at(board.shape().neighbour(from, side));
    return board.shape().thinWallBetween(board.at(from), next, side) ? Tile::Wall : tileOf(next);
}

bool isPath(const Board& board, const BotState& bot, Direction way)
{
    // Most tests are of bare floor and walls, and are quicker answered than tried.
    const Tile next = tileNextTo(board, bot.position, way);
    if (isFloorOrWall(cellOf(next)) && !rowOf(tileOf(board.at(bot.position))).releases)
        return next == Tile::Floor;
    const Foresight foreseen = foreseeStep(board, bot, way);
    return !foreseen.bumps && !foreseen.falls;
}

template <Direction Way>
bool canMove(const Board& board, const BotState& bot)
{
    return isPath(board, bot, Way);
}

template <int TurnsClockwise>
bool hasPath(const Board& board, const BotState& bot)
{
    return isPath(board, bot, board.shape().nextSide(bot.position, bot.facing, TurnsClockwise));
}

template <Tile Wanted>
bool isAhead(const Board& board, const BotState& bot)
{
    return tileNextTo(board, bot.position, bot.facing) == Wanted;
}

constexpr std::array conditionTable{
    ConditionRow{Condition::CanMoveUp, "canMoveUp", canMove<Direction::Up>},
    ConditionRow{Condition::CanMoveRight, "canMoveRight", canMove<Direction::Right>},
    ConditionRow{Condition::CanMoveDown, "canMoveDown", canMove<Direction::Down>},
    ConditionRow{Condition::CanMoveLeft, "canMoveLeft", canMove<Direction::Left>},
    ConditionRow{Condition::PathAhead, "pathAhead", hasPath<0>},
    ConditionRow{Condition::PathLeft, "pathLeft", hasPath<-1>},
    ConditionRow{Condition::PathRight, "pathRight", hasPath<1>},
    ConditionRow{Condition::BreakableAhead, "breakableAhead", isAhead<Tile::Breakable>},
    ConditionRow{Condition::PitAhead, "pitAhead", isAhead<Tile::Pit>},
};

constexpr auto indexedConditions = indexedBy<conditionCount>(&ConditionRow::condition, conditionTable);

} // namespace

constinit const std::array<ConditionRow, conditionCount> conditionRows = indexedConditions;
constinit const Names<Condition, conditionCount> conditionNames = namesIn<Condition>(indexedConditions);

} // namespace mw
