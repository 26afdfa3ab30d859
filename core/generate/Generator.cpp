#include "core/generate/Generator.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/contest/ContestMaze.h"
#include "core/edit/Reshape.h"
#include "core/generate/Algorithms.h"
#include "core/generate/Mask.h"
#include "core/generate/Puzzle.h"

namespace mw {
namespace {

constexpr std::array carvers{carveBacktracker, carveKruskal,    carvePrim,        carveWilson,
                             carveEller,       carveDivision,   carveHuntAndKill, carveGrowingTree,
                             carveSidewinder,  carveBinaryTree, carveRooms};

void markCorners(Grid& grid)
{
    const auto isFloor = [](Cell cell) { return tileOf(cell) == Tile::Floor; };
    Cell* begin = grid.mutableCells();
    Cell* end = begin + grid.cellCount();
    Cell& last = *std::find_if(std::reverse_iterator(end), std::reverse_iterator(begin), isFloor);
    Cell& first = *std::find_if(begin, end, isFloor);
    last = withTile(last, Tile::Goal);
    first = withTile(first, Tile::Start);
}

void removePillars(Grid& blocks)
{
    for (int y = 2; y < blocks.height() - 1; y += 2) {
        for (int x = 2; x < blocks.width() - 1; x += 2) {
            if (std::ranges::none_of(
                    directions, [&](Direction way) { return blocks.tile(QPoint(x, y) + offset(way)) == Tile::Wall; }))
                blocks.setTile({x, y}, Tile::Floor);
        }
    }
}

Level carveMaze(const Recipe& recipe, std::uint64_t seed, const Task& task)
{
    Lattice lattice(recipe.rooms, seed, task);
    carvers[static_cast<std::size_t>(recipe.algorithm)](lattice);
    if (!recipe.mask.isEmpty())
        cutToMask(lattice, recipe.mask);
    if (recipe.braidPercent > 0)
        braid(lattice, recipe.braidPercent);
    Grid grid = lattice.toGrid();
    markCorners(grid);
    if (recipe.style == WallStyle::Blocks) {
        grid = linesToBlocks(grid);
        if (recipe.algorithm == Algorithm::Rooms)
            removePillars(grid);
    }
    return Level(std::move(grid));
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

std::optional<Level> generate(const Recipe& recipe, const Task& task)
{
    if (recipe.contest != Contest::None)
        return makeContestMaze(recipe.seed, recipe.contest == Contest::Trap);
    checkGridSize(recipe.rooms.width(), recipe.rooms.height());
    checkGridSize(recipe.cells().width(), recipe.cells().height());
    if (recipe.rooms == QSize(1, 1))
        throw Error(Text::tr("one room cannot hold both a start and a goal"));
    try {
        return recipe.puzzle ? makePuzzle(recipe, *recipe.puzzle, task) : carveMaze(recipe, recipe.seed, task);
    } catch (const Lattice::Stopped&) {
        return std::nullopt;
    }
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
