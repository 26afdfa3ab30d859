#include "core/formats/Losses.h"

#include "core/formats/CommonFormats.h"
#include "core/formats/LevelFile.h"
#include "core/formats/OwnFiles.h"

namespace mw {
namespace {

bool isLineMaze(const Grid& grid)
{
    return grid.hasThinWalls() && EnumSet<Tile>{Tile::Floor, Tile::Start, Tile::Goal}.hasAll(grid.tilesUsed());
}

bool isWalledIn(const Grid& grid)
{
    bool walled = true;
    for (const QRect side :
         {QRect(0, 0, grid.width(), 1), QRect(0, 0, 1, grid.height()), QRect(0, grid.height() - 1, grid.width(), 1),
          QRect(grid.width() - 1, 0, 1, grid.height())})
        forEachCell(side, [&](QPoint cell) { walled &= grid.tile(cell) == Tile::Wall; });
    return walled;
}

QStringList cellLosses(const Grid& grid, const Grid& back)
{
    std::array<int, tileCount> lost{};
    int thinWalls = 0;
    int added = 0;
    for (int y = 0; y < grid.height() && grid != back; ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Cell cell = grid.row(y)[x];
            const Cell other = back.row(y)[x];
            if (cell == other)
                continue;
            if (tileOf(cell) != tileOf(other))
                ++(tileOf(cell) == Tile::Floor ? added : lost[cell & tileBits]);
            thinWalls += (cell & ~other & wallRight) != 0 && x + 1 < grid.width();
            thinWalls += (cell & ~other & wallBelow) != 0 && y + 1 < grid.height();
        }
    }
    QStringList losses;
    for (int index = 0; index < tileCount; ++index) {
        const auto tile = static_cast<Tile>(index);
        if (lost[index] > 0)
            losses.append(tile == Tile::Start  ? Text::tr("the place of the start")
                          : tile == Tile::Goal ? Text::tr("the place of the goal")
                                               : tileAmount(tile, lost[index]));
    }
    if (thinWalls > 0)
        losses.append(Text::tr("%n thin wall(s)", nullptr, thinWalls));
    // A draft gains the ends that any import assumes, which takes nothing from it.
    if (added > 0 && lost[cellOf(Tile::Goal)] == 0 && grid.find(Tile::Goal) &&
        back.count(Tile::Goal) > grid.count(Tile::Goal))
        losses.append(Text::tr("which cells are goals"));
    return losses;
}

} // namespace

const QStringList& mazeEndings()
{
    static const QStringList endings{"mwlevel", "txt", "num", "maz", "csv", "map"};
    return endings;
}

QByteArray exportLevel(const Level& level, const QString& ending)
{
    if (ending == "mwlevel")
        return writeLevel(level);
    const Grid& grid = level.grid();
    if (ending == "txt")
        return (isLineMaze(grid) ? lineDrawing : blockText).write(grid);
    if (ending == "num" || ending == "maz")
        return (ending == "num" ? micromouseNumbers : micromouseBinary).write(grid);
    return (ending == "csv" ? numberGrid : movingAiMap).write(grid);
}

bool surelyHolds(const QString& ending, const Level& level)
{
    if (ending != "txt")
        return ending == "mwlevel";
    const Grid& grid = level.grid();
    Level bare(grid);
    std::tie(bare.name, bare.title, bare.author, bare.hint) =
        std::tie(level.name, level.title, level.author, level.hint);
    using enum Tile;
    return level == bare &&
           (grid.hasThinWalls() ? grid.tilesUsed() == EnumSet<Tile>{Floor, Start, Goal}
                                : isWalledIn(grid) && grid.tilesUsed() == EnumSet<Tile>{Floor, Wall, Start, Goal});
}

QStringList lossesOf(const Level& level, const QByteArray& exported)
{
    Level back;
    if (const auto failure = failureOf([&] { back = importBytes(exported).level(); }))
        return {Text::tr("the means to open it again (%1)").arg(*failure)};

    QStringList losses;
    if (back.grid().size() == level.grid().size()) {
        losses = cellLosses(level.grid(), back.grid());
    } else {
        losses.append(
            Text::tr("its size and par (it becomes %1×%2 cells)").arg(back.grid().width()).arg(back.grid().height()));
        for (int index = 0; index < tileCount; ++index) {
            const auto tile = static_cast<Tile>(index);
            if (const int count = level.grid().count(tile); tile != Tile::Floor && count > back.grid().count(tile))
                losses.append(tileAmount(tile, count));
        }
    }
    return losses + lossesBesideCells(level, back);
}

QStringList lossesBesideCells(const Level& level, const Level& back)
{
    QStringList losses;
    const auto note = [&](bool lost, const QString& what) {
        if (lost)
            losses.append(what);
    };
    note(back.facing() != level.facing(), Text::tr("the way the bot faces"));
    note(back.commands != level.commands, Text::tr("the allowed commands"));
    note(back.controls != level.controls, Text::tr("the allowed controls"));
    note(back.ammo != level.ammo, Text::tr("the ammo limit"));
    note(back.maxBlocks != level.maxBlocks, Text::tr("the block limit"));
    note(back.solution != level.solution, Text::tr("the stored solution"));
    note(back.mazes.size() != level.mazes.size(), Text::tr("the other mazes"));
    note(back.unknownKeys != level.unknownKeys, Text::tr("the keys %1").arg(level.unknownKeys.keys().join(", ")));
    return losses;
}

} // namespace mw
