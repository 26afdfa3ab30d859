#include "core/check/Needless.h"

#include "core/solver/Solver.h"

namespace mw {

namespace {

QList<QList<QPoint>> removableThings(const Grid& grid)
{
    const EnumSet<Tile> used = grid.tilesUsed();
    QList<QList<QPoint>> things;
    for (const Tile tile : allTiles) {
        if (used.has(tile) && isPortal(tile)) {
            things.append(grid.positions(tile));
        } else if (used.has(tile) && (isKey(tile) || tile == Tile::Lever || crateTiles.has(tile))) {
            for (const QPoint cell : grid.positions(tile))
                things.append({cell});
        }
    }
    std::ranges::sort(things, {}, [&](const QList<QPoint>& cells) { return grid.indexOf(cells.front()); });
    return things;
}

} // namespace

NeedlessReport findNeedless(const Level& level, int par, const Task& task)
{
    NeedlessReport report;
    for (const QList<QPoint>& cells : removableThings(level.grid())) {
        if (task.stopped())
            return {report.things, false};
        Level without = level;
        for (const QPoint cell : cells)
            without.grid().setTile(cell, level.grid().tile(cell) == Tile::CrateOnPlate ? Tile::Plate : Tile::Floor);
        const Solution found = solveWithin(World(without), level.commands, par, task);
        if (found.status == SearchStatus::Optimal && found.par() == par)
            report.things.append(cells);
        else if (!found.isProved() && found.par().value_or(par) == par)
            report.isComplete = false;
    }
    return report;
}

} // namespace mw
