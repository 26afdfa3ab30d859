#include "core/rules/Condition.h"

#include "core/base/Error.h"
#include "core/base/Table.h"
#include "core/rules/Step.h"

namespace mw {

namespace {

/// What the next cell holds, or Wall where a thin wall is in the way.
[[gnu::always_inline]] inline Tile tileNextTo(const Board& board, QPoint from, Direction side)
{
    const Cell next = board.at(board.shape().neighbour(from, side));
    return board.thinWall(from, side, next) ? Tile::Wall : tileOf(next);
}

[[gnu::always_inline]] inline bool isPath(const Board& board, const BotState& bot, Direction way)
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
    return isPath(board, bot, board.shape().sideToward(bot.position, Way));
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

bool isOnMark(const Board& board, const BotState& bot)
{
    return board.isMarked(bot.position);
}

template <int TurnsClockwise>
bool isMarkBeside(const Board& board, const BotState& bot)
{
    const Shape& shape = board.shape();
    const Direction side = shape.nextSide(bot.position, bot.facing, TurnsClockwise);
    // The bot cannot stand on a crossing, so it looks past one.
    QPoint from = bot.position;
    while (isCrossing(tileNextTo(board, from, side)))
        from = shape.neighbour(from, side);
    const QPoint next = shape.neighbour(from, side);
    return board.isMarked(next) && !board.thinWall(from, side, board.at(next));
}

bool isAtGoal(const Board& board, const BotState& bot)
{
    return tileOf(board.at(bot.position)) == Tile::Goal;
}

constexpr std::array conditionTable{
    ConditionRow{Condition::CanMoveUp, "canMoveUp", QT_TRANSLATE_NOOP("mw::Text", "can go up"), canMove<Direction::Up>},
    ConditionRow{Condition::CanMoveRight, "canMoveRight", QT_TRANSLATE_NOOP("mw::Text", "can go right"),
                 canMove<Direction::Right>},
    ConditionRow{Condition::CanMoveDown, "canMoveDown", QT_TRANSLATE_NOOP("mw::Text", "can go down"),
                 canMove<Direction::Down>},
    ConditionRow{Condition::CanMoveLeft, "canMoveLeft", QT_TRANSLATE_NOOP("mw::Text", "can go left"),
                 canMove<Direction::Left>},
    ConditionRow{Condition::PathAhead, "pathAhead", QT_TRANSLATE_NOOP("mw::Text", "path ahead"), hasPath<0>},
    ConditionRow{Condition::PathLeft, "pathLeft", QT_TRANSLATE_NOOP("mw::Text", "path left"), hasPath<-1>},
    ConditionRow{Condition::PathRight, "pathRight", QT_TRANSLATE_NOOP("mw::Text", "path right"), hasPath<1>},
    ConditionRow{Condition::BreakableAhead, "breakableAhead", QT_TRANSLATE_NOOP("mw::Text", "yellow wall ahead"),
                 isAhead<Tile::Breakable>},
    ConditionRow{Condition::PitAhead, "pitAhead", QT_TRANSLATE_NOOP("mw::Text", "pit ahead"), isAhead<Tile::Pit>},
    ConditionRow{Condition::OnMark, "onMark", QT_TRANSLATE_NOOP("mw::Text", "on a mark"), isOnMark},
    ConditionRow{Condition::MarkAhead, "markAhead", QT_TRANSLATE_NOOP("mw::Text", "mark ahead"), isMarkBeside<0>},
    ConditionRow{Condition::MarkLeft, "markLeft", QT_TRANSLATE_NOOP("mw::Text", "mark left"), isMarkBeside<-1>},
    ConditionRow{Condition::MarkRight, "markRight", QT_TRANSLATE_NOOP("mw::Text", "mark right"), isMarkBeside<1>},
    ConditionRow{Condition::AtGoal, "atGoal", QT_TRANSLATE_NOOP("mw::Text", "at the goal"), isAtGoal},
};

constexpr auto indexedConditions = indexedBy<conditionCount>(&ConditionRow::condition, conditionTable);

} // namespace

constinit const std::array<ConditionRow, conditionCount> conditionRows = indexedConditions;
constinit const Names<Condition, conditionCount> conditionNames = namesIn<Condition>(indexedConditions);

QString wordsOf(Condition condition)
{
    return Text::tr(conditionRows[static_cast<std::size_t>(condition)].words);
}

} // namespace mw
