#include "core/solver/PlainSearch.h"

#include <bit>

namespace mw {
namespace {

constexpr int pollMask = 0xFFFF;

// A cell's byte holds a bit for each open Direction until the search visits it, and then the way it was entered.
constexpr std::uint8_t visitedBit = 0x80;
constexpr std::uint8_t goalBit = 0x40;

std::unique_ptr<std::uint8_t[]> exitsOf(const Terrain& terrain, QRect& goalBounds)
{
    const Grid& grid = terrain.grid;
    const int width = grid.width();
    std::array<std::uint8_t, 16> standable{};
    for (int tile = 0; tile < tileCount; ++tile)
        standable[tile] = terrain.canStand(static_cast<Tile>(tile), terrain.world.bot().keys) ? 0xFF : 0;
    // On the way to another cell, entering a goal would end the run.
    if (terrain.target)
        standable[cellOf(Tile::Goal)] = 0;

    // Rows of "can be stood on", with a closed cell at each end.
    std::array<std::vector<std::uint8_t>, 3> open;
    open.fill(std::vector<std::uint8_t>(width + 2));
    const auto scan = [&](int y, std::vector<std::uint8_t>& into) {
        if (y == grid.height())
            return std::fill(into.begin(), into.end(), 0);
        const Cell* cells = grid.row(y);
        std::uint8_t* flags = into.data() + 1;
        Cell any = 0;
        for (int x = 0; x < width; ++x) {
            any |= cells[x];
            flags[x] = tileOf(cells[x]) == Tile::Floor ? 0xFF : 0;
        }
        for (int x = 0; x < width && tileOf(any) > Tile::Wall; ++x) {
            flags[x] = standable[cells[x] & tileBits];
            if (terrain.target ? *terrain.target == QPoint(x, y) && tileOf(cells[x]) == Tile::Goal
                               : tileOf(cells[x]) == Tile::Goal) {
                flags[x] = 0xFF;
                goalBounds |= cellRect({x, y});
            }
        }
    };

    auto exits = std::make_unique_for_overwrite<std::uint8_t[]>(grid.cellCount());
    scan(0, open[2]);
    for (int y = 0; y < grid.height(); ++y) {
        std::rotate(open.begin(), open.begin() + 1, open.end());
        scan(y + 1, open[2]);
        const Cell* cells = grid.row(y);
        const Cell* above = grid.row(std::max(y - 1, 0));
        const std::uint8_t* up = open[0].data() + 1;
        const std::uint8_t* here = open[1].data() + 1;
        const std::uint8_t* down = open[2].data() + 1;
        std::uint8_t* __restrict row = exits.get() + qsizetype{y} * width;
        const std::uint8_t goalFlag = terrain.target ? 0 : goalBit;
        for (int x = 0; x < width; ++x) {
            row[x] = (up[x] & ~(above[x] >> 5) & 1) | (here[x + 1] & ~(cells[x] >> 3) & 2) |
                     (down[x] & ~(cells[x] >> 3) & 4) | (tileOf(cells[x]) == Tile::Goal ? goalFlag : 0);
        }
        for (int x = 1; x < width; ++x)
            row[x] |= here[x - 1] & ~(cells[x - 1] >> 1) & 8;
    }
    if (terrain.target && grid.contains(*terrain.target)) {
        exits[grid.indexOf(*terrain.target)] |= goalBit;
        goalBounds = cellRect(*terrain.target);
    }
    return exits;
}

/// For each coordinate: how a step back or on along the axis changes steps taken plus distance to the span. 0, 1 or 2.
std::vector<std::array<std::uint8_t, 2>> detoursAlong(int length, int first, int last)
{
    const auto distance = [&](int at) { return std::max({first - at, at - last, 0}); };
    std::vector<std::array<std::uint8_t, 2>> detours(length);
    for (int at = 0; at < length; ++at)
        detours[at] = {static_cast<std::uint8_t>(1 + distance(at - 1) - distance(at)),
                       static_cast<std::uint8_t>(1 + distance(at + 1) - distance(at))};
    return detours;
}

} // namespace

// A* towards the box around the goals. A step raises the estimate by 0, 1 or 2, so three stacks are its whole queue.
Solution searchCells(const Terrain& terrain, const Task& task)
{
    const Grid& grid = terrain.grid;
    QRect goals;
    const auto exitStore = exitsOf(terrain, goals);
    if (goals.isEmpty())
        return {SearchStatus::Unsolvable};
    std::uint8_t* const exits = exitStore.get();
    const auto across = detoursAlong(grid.width(), goals.left(), goals.right());
    const auto down = detoursAlong(grid.height(), goals.top(), goals.bottom());
    const int width = grid.width();
    const std::array<int, 4> indexStep{-width, 1, width, -1};

    // An entry is y, x and the way that leads there, in 13, 13 and 2 bits.
    const std::array<std::uint32_t, 4> entryStep{0U - (1U << 15), (1U << 2) + 1, (1U << 15) + 2, 0U - (1U << 2) + 3};
    const QPoint start = terrain.world.bot().position;
    std::array<std::vector<std::uint32_t>, 3> stacks{{{static_cast<std::uint32_t>(start.y() << 15 | start.x() << 2)}}};
    for (int visits = 0; !stacks[0].empty() || !stacks[1].empty() || !stacks[2].empty();
         std::rotate(stacks.begin(), stacks.begin() + 1, stacks.end())) {
        while (!stacks[0].empty()) {
            const std::uint32_t entry = stacks[0].back();
            stacks[0].pop_back();
            const auto x = static_cast<int>(entry >> 2 & 0x1FFF);
            const auto y = static_cast<int>(entry >> 15);
            const int index = y * width + x;
            const std::uint8_t cell = exits[index];
            if ((cell & visitedBit) != 0)
                continue;
            exits[index] = static_cast<std::uint8_t>(visitedBit | (entry & 3));
            if ((cell & goalBit) != 0) {
                Solution solution{SearchStatus::Optimal};
                for (int at = index; at != grid.indexOf(start); at -= indexStep[exits[at] & 3])
                    solution.commands.append(static_cast<Command>(exits[at] & 3));
                std::ranges::reverse(solution.commands);
                return solution;
            }
            if ((++visits & pollMask) == 0 && task.stopped())
                return {};

            const unsigned detours = down[y][0] | across[x][1] << 2 | down[y][1] << 4 | across[x][0] << 6;
            unsigned ways = 0;
            for (int way = 0; way < 4; ++way) { // Without branches, which a maze would defeat.
                const unsigned isOpen = cell >> way & 1U;
                ways |= (isOpen & ~(exits[index + indexStep[way] * static_cast<int>(isOpen)] >> 7U)) << way;
            }
            for (; ways != 0; ways &= ways - 1) {
                const int way = std::countr_zero(ways);
                stacks[detours >> (2 * way) & 3].push_back((entry & ~3U) + entryStep[way]);
            }
        }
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
                BotState bot = start;
                bot.position = position;
                bot.facing = facing;
                step(grid, bot, command);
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
