#pragma once

#include "core/base/Error.h"
#include "core/base/Names.h"

#include <QPoint>

#include <cstdint>

namespace mw {

/// A side of a cell. Squares have the first four; a Shape says which ones any other cell has.
enum class Direction : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
    Out,
    OutRight,
    Clockwise,
    In,
    Anticlockwise
};

inline constexpr Names<Direction, 13> directionNames{{"up", "right", "down", "left", "up-right", "down-right",
                                                      "down-left", "up-left", "out", "out-right", "clockwise", "in",
                                                      "anticlockwise"}};
/// Enough to hold any Direction.
constexpr int directionBits = 4;
constexpr int mostSides = 6;

struct CellSide {
    QPoint cell;
    Direction side = Direction::Up;

    bool operator==(const CellSide&) const = default;
};

// From here to directionOf, all is for squares.

inline constexpr Names<Direction, 4> squareSideNames{{"up", "right", "down", "left"}};
inline constexpr auto directions = squareSideNames.values();

constexpr Direction turned(Direction direction, int quartersClockwise)
{
    return static_cast<Direction>((static_cast<int>(direction) + quartersClockwise) & 3);
}

constexpr Direction opposite(Direction direction)
{
    return turned(direction, 2);
}

inline constexpr std::array<QPoint, 4> directionOffsets{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};

constexpr QPoint offset(Direction direction)
{
    return directionOffsets[static_cast<std::size_t>(direction)];
}

/// The way from a cell to one in line with it.
constexpr Direction directionOf(QPoint difference)
{
    if (difference.x() != 0)
        return difference.x() > 0 ? Direction::Right : Direction::Left;
    return difference.y() > 0 ? Direction::Down : Direction::Up;
}

/// For messages; directionNames are for files.
inline QString directionWord(Direction direction)
{
    return std::array{Text::tr("up"),
                      Text::tr("right"),
                      Text::tr("down"),
                      Text::tr("left"),
                      Text::tr("up and right"),
                      Text::tr("down and right"),
                      Text::tr("down and left"),
                      Text::tr("up and left"),
                      Text::tr("outwards"),
                      Text::tr("outwards and right"),
                      Text::tr("clockwise"),
                      Text::tr("inwards"),
                      Text::tr("anticlockwise")}[static_cast<std::size_t>(direction)];
}

inline QString positionText(QPoint position)
{
    return QString("%1,%2").arg(position.x()).arg(position.y());
}

} // namespace mw
