#pragma once

#include "core/rules/Board.h"
#include "core/rules/BotState.h"

namespace mw {

/// Only numbers: what a condition tests is in its row of Condition.cpp. Menus list conditions in this order.
enum class Condition : std::uint8_t {
    CanMoveUp,
    CanMoveRight,
    CanMoveDown,
    CanMoveLeft,
    PathAhead,
    PathLeft,
    PathRight,
    BreakableAhead,
    PitAhead,
    OnMark,
    MarkAhead,
    MarkLeft,
    MarkRight,
    AtGoal,
    Count
};
constexpr int conditionCount = static_cast<int>(Condition::Count);

struct ConditionRow {
    Condition condition = Condition::PathAhead;
    const char* name = nullptr;  ///< In programs and the protocol. Its icon has this name too.
    const char* words = nullptr; ///< On its block.
    bool (*holds)(const Board& board, const BotState& bot) = nullptr;
};

extern const std::array<ConditionRow, conditionCount> conditionRows;
extern const Names<Condition, conditionCount> conditionNames;

inline bool holds(const Board& board, const BotState& bot, Condition condition)
{
    return conditionRows[static_cast<std::size_t>(condition)].holds(board, bot);
}

/// "path to the left"
QString wordsOf(Condition condition);

using ConditionSet = EnumSet<Condition>;

/// Those of version 1, which a level allows unless it says otherwise.
inline constexpr ConditionSet classicConditions{
    Condition::CanMoveUp,   Condition::CanMoveRight,   Condition::CanMoveDown,
    Condition::CanMoveLeft, Condition::PathAhead,      Condition::PathLeft,
    Condition::PathRight,   Condition::BreakableAhead, Condition::PitAhead};
inline constexpr ConditionSet chalkConditions{Condition::OnMark, Condition::MarkAhead, Condition::MarkLeft,
                                              Condition::MarkRight};

} // namespace mw
