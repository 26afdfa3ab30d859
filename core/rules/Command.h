#pragma once

#include "core/base/EnumSet.h"
#include "core/grid/Direction.h"

namespace mw {

class Step;

/// Only numbers: what a command does is in its row of Command.cpp. Content ids list commands in this order, so a new
/// one goes last, before Count.
enum class Command : std::uint8_t {
    MoveUp,
    MoveRight,
    MoveDown,
    MoveLeft,
    Forward,
    TurnLeft,
    TurnRight,
    Shoot,
    Jump,
    Mark,
    Unmark,
    Count
};
constexpr int commandCount = static_cast<int>(Command::Count);

struct CommandRow {
    /// An external bot may move and turn in any level, but needs the level's leave for an action.
    enum class Kind : std::uint8_t { Move, Turn, Action };

    Command command = Command::Forward;
    const char* name = nullptr;  ///< In programs, files and the protocol. Its icon has this name too.
    const char* words = nullptr; ///< On its block and its button.
    const char* keys = nullptr;  ///< Parted by spaces.
    Kind kind = Kind::Action;
    void (*effect)(Step& step) = nullptr;
};

extern const std::array<CommandRow, commandCount> commandRows;
extern const Names<Command, commandCount> commandNames;

inline const CommandRow& rowOf(Command command)
{
    return commandRows[static_cast<std::size_t>(command)];
}

QList<Command> commandsInButtonOrder();
/// "turn left"
QString wordsOf(Command command);

using CommandSet = EnumSet<Command>;
inline constexpr CommandSet moveCommands{Command::MoveUp, Command::MoveRight, Command::MoveDown, Command::MoveLeft};
inline constexpr CommandSet classicCommands{Command::MoveUp, Command::MoveRight, Command::MoveDown, Command::MoveLeft,
                                            Command::Shoot};

/// What a maze that is not of squares allows, unless it says otherwise.
inline constexpr CommandSet steeringCommands{Command::Forward, Command::TurnLeft, Command::TurnRight};

/// They change nothing that bears on a route.
inline constexpr CommandSet chalkCommands{Command::Mark, Command::Unmark};

constexpr bool isMove(Command command)
{
    return moveCommands.has(command);
}
constexpr Command moveToward(Direction direction)
{
    constexpr std::array moves{Command::MoveUp, Command::MoveRight, Command::MoveDown, Command::MoveLeft};
    return moves[static_cast<std::size_t>(direction)];
}

enum class Control : std::uint8_t { Repeat, Forever, While, If, Def, Logic, Variables };

inline constexpr Names<Control, 7> controlNames{{"repeat", "forever", "while", "if", "def", "logic", "variables"}};

using ControlSet = EnumSet<Control>;
/// Those of version 1, which a level allows unless it says otherwise. Only these are words of the language.
inline constexpr ControlSet classicControls{Control::Repeat, Control::Forever, Control::While, Control::If,
                                            Control::Def};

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
