#include "core/solver/PlainSearch.h"
#include "core/base/HugePages.h"

#include <bit>

namespace mw {
namespace {

constexpr int pollMask = 0xFFFF;

// A cell's byte holds a bit for each Direction in which it can be entered and, once it has been, the way that it was.
constexpr std::uint8_t visitedBit = 0x80;
constexpr std::uint8_t goalBit = 0x40;

constexpr std::uint8_t entranceBit(Direction heading)
{
    return 1U << static_cast<int>(heading);
}

constexpr std::uint8_t entranceIf(bool condition, Direction heading)
{
    return condition ? entranceBit(heading) : 0;
}

/// From row to row, an odd number of cache lines. Rows that lay a power of two apart would fight over the same few.
int strideFor(int width)
{
    constexpr int cacheLine = 64;
    return ((width + cacheLine - 1) / cacheLine | 1) * cacheLine;
}

/// Has a closed row before and after the grid's, so that no step needs a check of bounds.
std::unique_ptr<std::uint8_t[]> entrancesOf(const Terrain& terrain)
{
    const Grid& grid = terrain.grid;
    const int width = grid.width();
    std::array<std::uint8_t, tileCount> byTile{};
    for (int tile = 0; tile < tileCount; ++tile)
        byTile[tile] = terrain.canStand(static_cast<Tile>(tile), terrain.world.bot().keys) ? 0x0F : 0;
    // On the way to another cell, entering a goal would end the run.
    byTile[cellOf(Tile::Goal)] = terrain.target ? 0 : 0x0F | goalBit;

    const qsizetype stride = strideFor(width);
    const qsizetype size = stride * (grid.height() + 2);
    auto entrances = std::make_unique_for_overwrite<std::uint8_t[]>(size);
    preferHugePages(entrances.get(), size);
    std::fill_n(entrances.get(), stride, 0);
    std::fill_n(entrances.get() + size - stride, stride, 0);
    for (int y = 0; y < grid.height(); ++y) {
        const Cell* cells = grid.row(y);
        const Cell* above = grid.row(std::max(y - 1, 0));
        std::uint8_t* __restrict row = entrances.get() + (y + 1) * stride;
        std::fill(row + width, row + stride, 0);
        Cell any = 0;
        for (int x = 0; x < width; ++x) {
            any |= cells[x] | (above[x] & wallBelow);
            row[x] = tileOf(cells[x]) == Tile::Floor ? 0x0F : 0;
        }
        for (int x = 0; x < width && !isFloorOrWall(any); ++x)
            row[x] = byTile[cells[x] & tileBits];
        if (terrain.target && terrain.target->y() == y &&
            terrain.canStand(grid.tile(*terrain.target), terrain.world.bot().keys))
            row[terrain.target->x()] = 0x0F | goalBit;
        if ((any & wallBits) != 0) {
            for (int x = 0; x < width; ++x)
                row[x] &= ~(entranceIf((cells[x] & wallBelow) != 0, Direction::Up) |
                            entranceIf((above[x] & wallBelow) != 0, Direction::Down) |
                            entranceIf((cells[x] & wallRight) != 0, Direction::Left));
            for (int x = 1; x < width; ++x)
                row[x] &= ~entranceIf((cells[x - 1] & wallRight) != 0, Direction::Right);
        }
        row[0] &= ~entranceBit(Direction::Right);
        row[width - 1] &= ~entranceBit(Direction::Left);
    }
    return entrances;
}

/// Without a branch, which a maze would defeat.
template <int Way>
void enterIfOpen(std::uint8_t* cells, int index, int*& queue)
{
    static constexpr auto afterTrying = [] {
        std::array<std::uint8_t, 256> table{};
        for (unsigned cell = 0; cell < table.size(); ++cell)
            table[cell] = static_cast<std::uint8_t>((cell >> Way & 1) != 0 ? (cell & goalBit) | Way << 4 : cell);
        return table;
    }();
    const unsigned cell = cells[index];
    cells[index] = afterTrying[cell];
    *queue = index;
    queue += cell >> Way & 1;
}

} // namespace

// Breadth first. In a maze no estimate of the distance left saves as much as it costs.
Solution searchCells(const Terrain& terrain, const Task& task)
{
    const auto entrances = entrancesOf(terrain);
    const int stride = strideFor(terrain.grid.width());
    std::uint8_t* const cells = entrances.get() + stride;
    const int start = terrain.world.bot().position.y() * stride + terrain.world.bot().position.x();
    cells[start] = 0;

    // One queue holds all depths. A maze has few cells at each, and a loop for each depth would end unpredictably.
    constexpr int lookAhead = 8;
    const qsizetype visitsAtOnce = std::min(terrain.grid.cellCount(), pollMask / 4);
    std::vector<int> waiting{start};
    for (qsizetype size = 1; size > 0;) {
        const qsizetype visits = std::max(size, visitsAtOnce);
        waiting.resize(std::max<qsizetype>(std::ssize(waiting), size + 4 * visits + lookAhead), start);
        int* at = waiting.data();
        int* queue = at + size;
        for (const int* end = at + visits; at != queue && at != end; ++at) {
            const int index = *at;
            if ((cells[index] & goalBit) != 0) {
                const std::array steps{-stride, 1, stride, -1};
                Solution solution{SearchStatus::Optimal};
                for (int back = index; back != start; back -= steps[cells[back] >> 4 & 3])
                    solution.commands.append(moveToward(static_cast<Direction>(cells[back] >> 4 & 3)));
                std::ranges::reverse(solution.commands);
                return solution;
            }
            __builtin_prefetch(cells + at[lookAhead] - stride);
            __builtin_prefetch(cells + at[lookAhead] + stride);
            enterIfOpen<0>(cells, index - stride, queue);
            enterIfOpen<1>(cells, index + 1, queue);
            enterIfOpen<2>(cells, index + stride, queue);
            enterIfOpen<3>(cells, index - 1, queue);
        }
        size = queue - at;
        std::copy(at, queue, waiting.data());
        if (size > 0 && task.stopped())
            return {};
    }
    return {SearchStatus::Unsolvable};
}

Solution searchPoses(const Terrain& terrain, const Task& task)
{
    const Grid& grid = terrain.grid;
    const QList<Command> commands = terrain.usefulCommands();
    const BotState start = terrain.world.bot();
    const auto poseOf = [&](QPoint position, Direction facing) {
        return grid.indexOf(position) * 4 + static_cast<int>(facing);
    };

    // How each pose was first reached: the command in four bits, the facing before it in two, and whether the bot
    // moved.
    constexpr std::uint8_t movedBit = 0x40;
    std::vector<std::uint8_t> arrival(std::size_t{4} * grid.cellCount());
    const auto routeTo = [&](QPoint position, Direction facing) {
        Solution solution{SearchStatus::Optimal};
        while (position != start.position || facing != start.facing) {
            const std::uint8_t how = arrival[poseOf(position, facing)];
            solution.commands.append(static_cast<Command>(how & 0x0F));
            if ((how & movedBit) != 0)
                position -= offset(facing) * (solution.commands.back() == Command::Jump ? 2 : 1);
            facing = static_cast<Direction>(how >> 4 & 3);
        }
        std::ranges::reverse(solution.commands);
        return solution;
    };

    std::vector<std::pair<QPoint, Direction>> frontier{{start.position, start.facing}};
    std::vector<std::pair<QPoint, Direction>> next;
    arrival[poseOf(start.position, start.facing)] = visitedBit;
    for (int visits = 0; !frontier.empty(); frontier.swap(next), next.clear()) {
        for (const auto& [position, facing] : frontier) {
            if ((++visits & pollMask) == 0 && task.stopped())
                return {};
            for (const Command command : commands) {
                // Most turns lead to a pose that is known, and are quicker ruled out than tried.
                const bool turns = command == Command::TurnLeft || command == Command::TurnRight;
                if (turns && arrival[poseOf(position, turned(facing, command == Command::TurnLeft ? -1 : 1))] != 0)
                    continue;
                BotState bot = start;
                bot.position = position;
                bot.facing = facing;
                step(terrain.world.board(), bot, command);
                std::uint8_t& how = arrival[poseOf(bot.position, bot.facing)];
                if (how != 0)
                    continue;
                how = static_cast<std::uint8_t>(visitedBit | (bot.position != position ? movedBit : 0) |
                                                static_cast<int>(facing) << 4 | static_cast<int>(command));
                if (terrain.isReached(bot))
                    return routeTo(bot.position, bot.facing);
                if (bot.fate == Fate::Playing)
                    next.emplace_back(bot.position, bot.facing);
            }
        }
    }
    return {SearchStatus::Unsolvable};
}

} // namespace mw
