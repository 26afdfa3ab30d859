#include "core/generate/Generator.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Table.h"
#include "core/check/Rating.h"
#include "core/contest/ContestMaze.h"
#include "core/edit/Reshape.h"
#include "core/generate/Algorithms.h"
#include "core/generate/Mask.h"
#include "core/generate/Puzzle.h"

namespace mw {
namespace {

struct AlgorithmRow {
    Algorithm algorithm = Algorithm::Backtracker;
    const char* name = nullptr;
    const char* words = nullptr;
    void (*carveSquares)(Lattice&) = nullptr;
    void (*carveShapes)(ShapedLattice&) = nullptr; ///< Null where it needs rows.
};

constexpr auto algorithmRows = indexedBy<algorithmCount>(
    &AlgorithmRow::algorithm,
    std::array{
        AlgorithmRow{Algorithm::Backtracker, "backtracker",
                     QT_TRANSLATE_NOOP("mw::Text", "Backtracker: long, winding ways"), carveBacktracker,
                     carveBacktracker},
        AlgorithmRow{Algorithm::Kruskal, "kruskal", QT_TRANSLATE_NOOP("mw::Text", "Kruskal: many short dead ends"),
                     carveKruskal, carveKruskal},
        AlgorithmRow{Algorithm::Prim, "prim", QT_TRANSLATE_NOOP("mw::Text", "Prim: spreads from one place"), carvePrim,
                     carvePrim},
        AlgorithmRow{Algorithm::Wilson, "wilson", QT_TRANSLATE_NOOP("mw::Text", "Wilson: every maze is as likely"),
                     carveWilson, carveWilson},
        AlgorithmRow{Algorithm::Eller, "eller", QT_TRANSLATE_NOOP("mw::Text", "Eller: row by row"), carveEller},
        AlgorithmRow{Algorithm::Division, "division", QT_TRANSLATE_NOOP("mw::Text", "Division: long, straight walls"),
                     carveDivision, carveDivision},
        AlgorithmRow{Algorithm::HuntAndKill, "hunt-and-kill",
                     QT_TRANSLATE_NOOP("mw::Text", "Hunt and kill: few dead ends"), carveHuntAndKill, carveHuntAndKill},
        AlgorithmRow{Algorithm::GrowingTree, "growing-tree",
                     QT_TRANSLATE_NOOP("mw::Text", "Growing tree: winding and branching"), carveGrowingTree,
                     carveGrowingTree},
        AlgorithmRow{Algorithm::Sidewinder, "sidewinder", QT_TRANSLATE_NOOP("mw::Text", "Sidewinder: an open top row"),
                     carveSidewinder},
        AlgorithmRow{Algorithm::BinaryTree, "binary-tree", QT_TRANSLATE_NOOP("mw::Text", "Binary tree: two open sides"),
                     carveBinaryTree},
        AlgorithmRow{Algorithm::Rooms, "rooms", QT_TRANSLATE_NOOP("mw::Text", "Rooms: halls and passages"), carveRooms,
                     carveRooms},
    });

const AlgorithmRow& rowOf(Algorithm algorithm)
{
    return algorithmRows[static_cast<std::size_t>(algorithm)];
}

template <class Rooms>
Grid carveGrid(Rooms lattice, const Recipe& recipe)
{
    if constexpr (std::is_same_v<Rooms, Lattice>)
        rowOf(recipe.algorithm).carveSquares(lattice);
    else
        rowOf(recipe.algorithm).carveShapes(lattice);
    if (recipe.stencil)
        cutToMask(lattice, recipe.stencil->maskFor(Grid(recipe.shape, recipe.rooms)));
    QList<int> crossings;
    if constexpr (std::is_same_v<Rooms, Lattice>)
        crossings = recipe.weavePercent > 0 ? weave(lattice, recipe.weavePercent) : QList<int>();
    if (recipe.braidPercent > 0)
        braid(lattice, recipe.braidPercent);
    Grid grid = lattice.toGrid();
    for (const int index : std::as_const(crossings))
        grid.setTile(grid.positionOf(index), lattice.random.chance(50) ? Tile::BridgeAcross : Tile::BridgeDown);
    return grid;
}

/// On squares it faces up, as it does in a file that says nothing.
Direction startingSide(const Grid& grid)
{
    if (grid.shape().isSquare())
        return Direction::Up;
    const QPoint start = grid.positions(Tile::Start, 1).front();
    for (const Direction side : grid.shape().sides(start)) {
        if (grid.isInside(grid.shape().neighbour(start, side)) && !grid.thinWall(start, side))
            return side;
    }
    return Direction::Up;
}

void removePillars(Grid& blocks)
{
    for (int y = 2; y < blocks.height() - 1; y += 2) {
        for (int x = 2; x < blocks.width() - 1; x += 2) {
            if (std::ranges::none_of(
                    directions, [&](Direction way) { return isWallOrPaper(blocks.tile(QPoint(x, y) + offset(way))); }))
                blocks.setTile({x, y}, Tile::Floor);
        }
    }
}

Level carveMaze(const Recipe& recipe, std::uint64_t seed, const Task& task)
{
    Grid grid = recipe.shape == ShapeKind::Square
                    ? carveGrid(Lattice(recipe.rooms, seed, task), recipe)
                    : carveGrid(ShapedLattice(Grid(recipe.shape, recipe.rooms), seed, task), recipe);
    const bool isWords = recipe.stencil && recipe.stencil->isWords;
    placeEnds(grid, isWords && recipe.ends == EndPlaces::Corners ? EndPlaces::Sides : recipe.ends);
    if (recipe.style == WallStyle::Blocks) {
        grid = linesToBlocks(grid);
        if (recipe.algorithm == Algorithm::Rooms)
            removePillars(grid);
    }
    return Level(grid, startingSide(grid));
}

std::optional<Level> aimAtRating(Recipe recipe, double aim, const Task& task)
{
    constexpr double nearEnough = 0.15;
    constexpr double farthest = 0.5;
    if (qint64{recipe.cells().width()} * recipe.cells().height() > limits::ratedCells)
        throw Error(Text::tr("a maze of more than %1 cells has no rating").arg(limits::ratedCells));
    const QSizeF usual = Grid(recipe.shape, recipe.rooms).extent();
    Random random(recipe.seed);
    std::optional<Level> best;
    double bestRating = 0;
    double growth = 1;
    // Each try counts as some cells more than it has, so that tiny mazes come to an end too.
    for (qint64 cells = 0; cells < limits::ratedCells * 2 && !task.stopped();) {
        const Level level = carveMaze(recipe, random.next(), {task.stopped});
        const double rating = rateMaze(level.grid()).value_or(highestRating);
        if (!best || std::abs(rating - aim) < std::abs(bestRating - aim))
            std::tie(best, bestRating) = std::pair(level, rating);
        if (std::abs(rating - aim) <= nearEnough)
            break;
        cells += level.grid().cellCount() + 2000;
        // A point is about twice the cells. This goes half the way, since one maze says little.
        growth = std::clamp(growth * std::exp2((aim - rating) / 4), recipe.stencil ? 0.6 : 0.25, 20.0);
        if (recipe.sizeFollowsRating)
            recipe.rooms = roomsCovering(recipe.shape, usual * growth);
    }
    if (task.stopped())
        return std::nullopt;
    if (std::abs(bestRating - aim) > farthest)
        throw Error((bestRating < aim
                         ? Text::tr("the hardest such maze that was found has a rating of %1; make it larger")
                         : Text::tr("the easiest such maze that was found has a rating of %1; make it smaller"))
                        .arg(bestRating));
    return best;
}

std::optional<Level> makePuzzle(Recipe recipe, Difficulty difficulty, const Task& task)
{
    // These need other ways round: without loops, an arrow either blocks the maze or does nothing.
    constexpr int leastBraidPercent = 50;
    if (recipe.mechanics.hasAny({Mechanic::OneWays, Mechanic::Ice, Mechanic::Crates}))
        recipe.braidPercent = std::max(recipe.braidPercent, leastBraidPercent);
    if (std::max(recipe.rooms.width(), recipe.rooms.height()) > limits::puzzleSide)
        throw Error(Text::tr("a puzzle has at most %1×%1 rooms").arg(limits::puzzleSide));
    Random random(recipe.seed);
    // Most small mazes cannot hold a hard puzzle, and they are quick to try.
    const int mostTries = std::clamp(40'000 / (recipe.rooms.width() * recipe.rooms.height()), 40, 500);
    for (int tries = 0; tries < mostTries && !task.stopped(); ++tries) {
        Level level = carveMaze(recipe, random.next(), task);
        if (furnish(level, difficulty, recipe.mechanics, random, task) && !task.stopped())
            return level;
    }
    if (task.stopped())
        return std::nullopt;
    throw Error(Text::tr("%1×%2 rooms are too few for a puzzle that is %3")
                    .arg(recipe.rooms.width())
                    .arg(recipe.rooms.height())
                    .arg(difficultyNames(difficulty)));
}

} // namespace

constinit const Names<Algorithm, algorithmCount> algorithmNames = namesIn<Algorithm>(algorithmRows);

QString wordsOf(Algorithm algorithm)
{
    return Text::tr(rowOf(algorithm).words);
}

QSize Recipe::cells() const
{
    if (shape == ShapeKind::Circle)
        return Rings(rooms.height()).gridSize();
    return style == WallStyle::Blocks ? rooms * 2 + QSize(1, 1) : rooms;
}

bool needsRows(Algorithm algorithm)
{
    return !rowOf(algorithm).carveShapes;
}

void checkRecipe(const Recipe& recipe)
{
    checkGridSize(recipe.shape, recipe.rooms);
    checkGridSize(recipe.cells().width(), recipe.cells().height());
    if (recipe.cells() == QSize(1, 1) || (recipe.style == WallStyle::Blocks && recipe.rooms == QSize(1, 1)))
        throw Error(Text::tr("one room cannot hold both a start and a goal"));
    if (recipe.rating && recipe.puzzle)
        throw Error(Text::tr("a puzzle with items cannot aim for a rating"));
    const auto needsSquares = [&](bool isWanted, const QString& what) {
        if (isWanted && recipe.shape != ShapeKind::Square)
            throw Error(Text::tr("%1 needs squares, and this maze has %2").arg(what, shapeWord(recipe.shape)));
    };
    needsSquares(needsRows(recipe.algorithm),
                 Text::tr("the algorithm %1 goes row by row, so it").arg(algorithmNames(recipe.algorithm)));
    needsSquares(recipe.style == WallStyle::Blocks, Text::tr("the block style"));
    needsSquares(recipe.weavePercent > 0, Text::tr("a crossing"));
    needsSquares(recipe.mechanics.hasAny({Mechanic::OneWays, Mechanic::Ice, Mechanic::Crates}),
                 Text::tr("a puzzle with one-ways, ice or crates"));
}

std::optional<Level> generate(const Recipe& recipe, const Task& task)
{
    if (recipe.contest != Contest::None)
        return makeContestMaze(recipe.seed, recipe.contest == Contest::Trap);
    checkRecipe(recipe);
    try {
        if (recipe.rating)
            return aimAtRating(recipe, *recipe.rating, task);
        return recipe.puzzle ? makePuzzle(recipe, *recipe.puzzle, task) : carveMaze(recipe, recipe.seed, task);
    } catch (const Carving::Stopped&) {
        return std::nullopt;
    }
}

QSize roomsCovering(ShapeKind shape, QSizeF extent)
{
    if (shape == ShapeKind::Circle) {
        const int rings = std::clamp(qRound(std::max(extent.width(), extent.height()) / 2), 2, limits::rings);
        return {rings, rings};
    }
    constexpr int many = 1000;
    const QSizeF pitch = Shape(shape, many).extent({many, many}) / many;
    const int longest = shape == ShapeKind::Square ? (limits::side - 1) / 2 : limits::shapedSide;
    return QSize(qRound(extent.width() / pitch.width()), qRound(extent.height() / pitch.height()))
        .expandedTo({2, 2})
        .boundedTo({longest, longest});
}

QString describeSize(ShapeKind shape, QSize rooms)
{
    if (shape == ShapeKind::Circle)
        return Text::tr("%n ring(s)", nullptr, rooms.height());
    const QString size = QString("%1×%2").arg(rooms.width()).arg(rooms.height());
    return shape == ShapeKind::Square ? size : size + ' ' + shapeWord(shape);
}

QSize roomsInProportion(const Recipe& recipe, QSize picture)
{
    const int longest = recipe.puzzle ? limits::puzzleSide : (limits::side - 1) / 2;
    const QSizeF covering = QSizeF(picture).scaled(recipe.rooms, Qt::KeepAspectRatioByExpanding);
    return covering.toSize().boundedTo({longest, longest});
}

QSize roomsFor(Difficulty difficulty, Mechanics mechanics)
{
    const auto more = static_cast<int>(membersOf(mechanics, mechanicNames).size());
    constexpr std::array sizes{QSize(5, 4), QSize(7, 5), QSize(9, 7)};
    return sizes[static_cast<std::size_t>(difficulty)] + QSize(more, (more + 1) / 2);
}

} // namespace mw
