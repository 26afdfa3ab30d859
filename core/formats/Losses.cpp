#include "core/formats/Losses.h"
#include "core/base/ListText.h"

namespace mw {
namespace {

/// Tiles that are counted in the same words are counted together.
Tile countedAs(Tile tile)
{
    const Family family = rowOf(tile).family;
    return family == Family::OneWay || family == Family::Portal || family == Family::Crossing ? familyOf(tile).front()
                                                                                              : tile;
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
            if (tileOf(cell) == Tile::Floor && tileOf(other) != Tile::Floor)
                ++added;
            else if (tileOf(cell) != tileOf(other))
                ++lost[cellOf(countedAs(tileOf(cell)))];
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

QStringList lossesOf(const Level& level, const Level& back)
{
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
    note(back.conditions != level.conditions, Text::tr("the allowed conditions"));
    note(back.grid().chalk().count() != level.grid().chalk().count(), Text::tr("the chalk marks"));
    note(back.ammo != level.ammo, Text::tr("the ammo limit"));
    note(back.maxBlocks != level.maxBlocks, Text::tr("the block limit"));
    note(back.oneRun != level.oneRun, Text::tr("the rule of one run"));
    note(back.teaching != level.teaching, Text::tr("the lesson, task and hints"));
    note(back.solution != level.solution, Text::tr("the stored solution"));
    note(back.mazes.size() != level.mazes.size(), Text::tr("the other mazes"));
    note(back.unknownKeys != level.unknownKeys, Text::tr("the keys %1").arg(listText(level.unknownKeys.keys())));
    return losses;
}

} // namespace mw
