#pragma once

#include "core/base/Task.h"
#include "core/level/Level.h"

namespace mw {

enum class Algorithm : std::uint8_t {
    Backtracker,
    Kruskal,
    Prim,
    Wilson,
    Eller,
    Division,
    HuntAndKill,
    GrowingTree,
    Sidewinder,
    BinaryTree,
    Rooms
};
enum class WallStyle : std::uint8_t { Lines, Blocks };
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

/// What a puzzle may be asked to use beside keys, gems, breakable walls and pits.
enum class Mechanic : std::uint8_t { OneWays, Ice, Portals, Crates, Levers };
using Mechanics = EnumSet<Mechanic>;
inline constexpr Names<Mechanic, 5> mechanicNames{{"one-ways", "ice", "portals", "crates", "levers"}};

inline constexpr Names<Algorithm, 11> algorithmNames{{"backtracker", "kruskal", "prim", "wilson", "eller", "division",
                                                      "hunt-and-kill", "growing-tree", "sidewinder", "binary-tree",
                                                      "rooms"}};
inline constexpr Names<WallStyle, 2> styleNames{{"lines", "blocks"}};
inline constexpr Names<Difficulty, 3> difficultyNames{{"easy", "medium", "hard"}};

enum class Contest : std::uint8_t { None, Legal, Trap };

struct Recipe {
    Algorithm algorithm = Algorithm::Backtracker;
    QSize rooms{16, 16};
    std::uint64_t seed = 1;
    WallStyle style = WallStyle::Lines;
    int braidPercent = 0;
    /// A byte for each room, row by row, 0 where there is to be none. Empty for the whole rectangle.
    QByteArray mask;
    std::optional<Difficulty> puzzle;
    Mechanics mechanics;             ///< Only a puzzle has any.
    Contest contest = Contest::None; ///< A contest maze goes by its seed alone.

    QSize cells() const { return style == WallStyle::Blocks ? rooms * 2 + QSize(1, 1) : rooms; }
};

/// The same recipe gives the same level on every platform and in every release. Gives nothing where the task was
/// stopped.
std::optional<Level> generate(const Recipe& recipe, const Task& task = {});

/// The least size in the picture's proportions that has as many rooms each way as the recipe has, within the limits.
QSize roomsInProportion(const Recipe& recipe, QSize picture);

/// A size that suits such a puzzle.
QSize roomsFor(Difficulty difficulty, Mechanics mechanics = {});

} // namespace mw
