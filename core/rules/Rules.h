#pragma once

#include "core/grid/Grid.h"
#include "core/rules/Command.h"

/// The rules of the game, once. A Board is anything with `Cell at(QPoint) const` that is wall outside the maze:
/// a Grid, or a search's view of one.
namespace mw {

enum class Fate : std::uint8_t { Playing, Won, Fell };

constexpr int unlimitedAmmo = -1;

/// All of a game's state but its cells.
struct BotState {
    QPoint position;
    QPoint checkpoint;
    int ammo = unlimitedAmmo;
    int gemsLeft = 0;
    Direction facing = Direction::Up;
    Keys keys = 0;
    Fate fate = Fate::Playing;
    bool lastGemWins = false; ///< The maze has no goal.

    bool operator==(const BotState&) const = default;
};

enum class Effect : std::uint8_t { Moved, Jumped, Turned, Bumped, Missed, Destroyed, NoAmmo };

struct StepResult {
    Effect effect = Effect::Turned;
    Tile taken = Tile::Floor; ///< The gem, key or breakable wall that must now become floor; Floor for none.
    QPoint target;            ///< Where that tile is, or the last cell that a shot crossed.
};

constexpr bool stopsBot(Tile tile, Keys keys)
{
    return tile == Tile::Wall || tile == Tile::Breakable || isDoor(withKeys(tile, keys));
}

/// The tile in the next cell, or Wall where a thin wall is in the way.
template <class Board>
Tile tileBeside(const Board& board, QPoint from, Direction way)
{
    const Cell next = board.at(from + offset(way));
    return thinWallBetween(board.at(from), next, way) ? Tile::Wall : tileOf(next);
}

namespace rules {

inline StepResult enter(BotState& bot, QPoint cell, Tile tile, Effect effect)
{
    bot.position = cell;
    if (tile == Tile::Floor)
        return {effect, Tile::Floor, cell};
    if (tile == Tile::Start || tile == Tile::Checkpoint)
        bot.checkpoint = cell;
    if (tile == Tile::Pit)
        bot.fate = Fate::Fell;
    if (tile == Tile::Gem)
        --bot.gemsLeft;
    if (isKey(tile))
        bot.keys |= keyBit(tile);
    if (bot.gemsLeft == 0 && (tile == Tile::Goal || (tile == Tile::Gem && bot.lastGemWins)))
        bot.fate = Fate::Won;
    return {effect, tile == Tile::Gem || isKey(tile) ? tile : Tile::Floor, cell};
}

template <class Board>
StepResult advance(const Board& board, BotState& bot, QPoint from, Effect effect)
{
    const Tile ahead = tileBeside(board, from, bot.facing);
    if (stopsBot(ahead, bot.keys))
        return {Effect::Bumped, Tile::Floor, bot.position};
    return enter(bot, from + offset(bot.facing), ahead, effect);
}

template <class Board>
StepResult shoot(const Board& board, BotState& bot)
{
    if (bot.ammo == 0)
        return {Effect::NoAmmo, Tile::Floor, bot.position};
    if (bot.ammo != unlimitedAmmo)
        --bot.ammo;
    for (QPoint cell = bot.position;; cell += offset(bot.facing)) {
        const Tile ahead = tileBeside(board, cell, bot.facing);
        if (ahead == Tile::Breakable)
            return {Effect::Destroyed, ahead, cell + offset(bot.facing)};
        if (stopsBot(ahead, bot.keys))
            return {Effect::Missed, Tile::Floor, cell};
    }
}

} // namespace rules

/// Carries out a command on the bot. The board is only read: the caller clears the tile that the result names.
template <class Board>
StepResult step(const Board& board, BotState& bot, Command command)
{
    if (command <= Command::Forward) {
        if (isMove(command))
            bot.facing = static_cast<Direction>(command);
        return rules::advance(board, bot, bot.position, Effect::Moved);
    }
    if (command == Command::Shoot)
        return rules::shoot(board, bot);
    if (command == Command::Jump) {
        if (tileBeside(board, bot.position, bot.facing) != Tile::Pit)
            return {Effect::Bumped, Tile::Floor, bot.position};
        return rules::advance(board, bot, bot.position + offset(bot.facing), Effect::Jumped);
    }
    bot.facing = turned(bot.facing, command == Command::TurnRight ? 1 : -1);
    return {Effect::Turned, Tile::Floor, bot.position};
}

template <class Board>
bool holds(const Board& board, const BotState& bot, Condition condition)
{
    Direction way = bot.facing;
    if (condition <= Condition::CanMoveLeft)
        way = static_cast<Direction>(condition);
    else if (condition == Condition::PathLeft)
        way = turned(way, -1);
    else if (condition == Condition::PathRight)
        way = turned(way, 1);

    const Tile tile = tileBeside(board, bot.position, way);
    if (condition == Condition::BreakableAhead)
        return tile == Tile::Breakable;
    if (condition == Condition::PitAhead)
        return tile == Tile::Pit;
    return tile != Tile::Pit && !stopsBot(tile, bot.keys);
}

} // namespace mw
