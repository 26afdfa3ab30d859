#pragma once

#include "core/base/Task.h"
#include "core/generate/EndPlaces.h"
#include "core/generate/Stencil.h"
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
    Rooms,
    Count
};
constexpr int algorithmCount = static_cast<int>(Algorithm::Count);
enum class WallStyle : std::uint8_t { Lines, Blocks };
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

/// What a puzzle may be asked to use beside keys, gems, breakable walls and pits.
enum class Mechanic : std::uint8_t { OneWays, Ice, Portals, Crates, Levers };
using Mechanics = EnumSet<Mechanic>;
inline constexpr Names<Mechanic, 5> mechanicNames{{"one-ways", "ice", "portals", "crates", "levers"}};

extern const Names<Algorithm, algorithmCount> algorithmNames;
inline constexpr Names<WallStyle, 2> styleNames{{"lines", "blocks"}};
inline constexpr Names<Difficulty, 3> difficultyNames{{"easy", "medium", "hard"}};

enum class Contest : std::uint8_t { None, Legal, Trap };

struct Recipe {
    Algorithm algorithm = Algorithm::Backtracker;
    QSize rooms{16, 16}; ///< A circle has as many rings as the height says.
    std::uint64_t seed = 1;
    WallStyle style = WallStyle::Lines;
    int braidPercent = 0;
    ShapeKind shape = ShapeKind::Square;
    std::optional<Stencil> stencil;
    int weavePercent = 0;
    EndPlaces ends = EndPlaces::Corners;
    std::optional<double> rating; ///< Several mazes are made, and the one whose rating is nearest is taken.
    bool sizeFollowsRating = false;
    std::optional<Difficulty> puzzle;
    Mechanics mechanics;             ///< Only a puzzle has any.
    Contest contest = Contest::None; ///< A contest maze goes by its seed alone.

    /// The size of its grid.
    QSize cells() const;
};

/// "Kruskal: many short dead ends"
QString wordsOf(Algorithm algorithm);
/// Whether it goes row by row, and so makes only mazes of squares.
bool needsRows(Algorithm algorithm);
/// Throws where its choices do not go together, or pass a limit.
void checkRecipe(const Recipe& recipe);

/// The same recipe gives the same level on every platform and in every release. Gives nothing where the task was
/// stopped.
std::optional<Level> generate(const Recipe& recipe, const Task& task = {});

/// The least size in the picture's proportions that has as many rooms each way as the recipe has, within the limits.
QSize roomsInProportion(const Recipe& recipe, QSize picture);

/// The size at which a maze of that shape about covers that extent, within the limits.
QSize roomsCovering(ShapeKind shape, QSizeF extent);
/// "20×15", or "9 rings"
QString describeSize(ShapeKind shape, QSize rooms);

/// A size that suits such a puzzle.
QSize roomsFor(Difficulty difficulty, Mechanics mechanics = {});

} // namespace mw
