#pragma once

#include "core/base/EnumSet.h"
#include "core/grid/Direction.h"

namespace mw {

/// The four moves stand first, in the order of Direction.
enum class Command : std::uint8_t { MoveUp, MoveRight, MoveDown, MoveLeft, Forward, TurnLeft, TurnRight, Shoot, Jump };

inline constexpr Names<Command, 9> commandNames{
    {"moveUp", "moveRight", "moveDown", "moveLeft", "forward", "turnLeft", "turnRight", "shoot", "jump"}};

using CommandSet = EnumSet<Command>;
inline constexpr CommandSet moveCommands{Command::MoveUp, Command::MoveRight, Command::MoveDown, Command::MoveLeft};
inline constexpr CommandSet classicCommands{Command::MoveUp, Command::MoveRight, Command::MoveDown, Command::MoveLeft,
                                            Command::Shoot};

constexpr bool isMove(Command command)
{
    return command <= Command::MoveLeft;
}
constexpr Command moveToward(Direction direction)
{
    return static_cast<Command>(direction);
}

enum class Control : std::uint8_t { Repeat, Forever, While, If, Def };

inline constexpr Names<Control, 5> controlNames{{"repeat", "forever", "while", "if", "def"}};

using ControlSet = EnumSet<Control>;
inline constexpr ControlSet allControls{Control::Repeat, Control::Forever, Control::While, Control::If, Control::Def};

/// The four canMove conditions stand first, in the order of Direction.
enum class Condition : std::uint8_t {
    CanMoveUp,
    CanMoveRight,
    CanMoveDown,
    CanMoveLeft,
    PathAhead,
    PathLeft,
    PathRight,
    BreakableAhead,
    PitAhead
};

inline constexpr Names<Condition, 9> conditionNames{{"canMoveUp", "canMoveRight", "canMoveDown", "canMoveLeft",
                                                     "pathAhead", "pathLeft", "pathRight", "breakableAhead",
                                                     "pitAhead"}};

/// The members of a set, in the enum's order.
template <class Enum, std::size_t Count>
QList<Enum> membersOf(EnumSet<Enum> set, const Names<Enum, Count>& names)
{
    QList<Enum> members;
    for (const Enum value : names.values()) {
        if (set.has(value))
            members.append(value);
    }
    return members;
}

template <class Enum, std::size_t Count>
QStringList namesOf(EnumSet<Enum> set, const Names<Enum, Count>& names)
{
    QStringList members;
    for (const Enum value : membersOf(set, names))
        members.append(names(value));
    return members;
}

} // namespace mw
