#pragma once

#include "core/generate/Generator.h"
#include "tests/support/Support.h"

namespace mw::test {

/// A small maze of that shape, of any size and by any algorithm that leaves it without loops.
inline Recipe randomRecipe(ShapeKind shape, Random& random)
{
    Recipe recipe{.rooms = {random.between(2, 14), random.between(2, 10)}, .seed = random.next(), .shape = shape};
    do
        recipe.algorithm = random.pick(algorithmNames.values());
    while (recipe.algorithm == Algorithm::Rooms || (shape != ShapeKind::Square && needsRows(recipe.algorithm)));
    return recipe;
}

/// Each cell that is no mere filling of a row, with each of its sides.
inline QList<CellSide> sidesIn(const Grid& grid)
{
    QList<CellSide> sides;
    forEachCell(grid.rect(), [&](QPoint cell) {
        for (const Direction side : grid.hasCell(cell) ? grid.shape().sides(cell) : std::span<const Direction>())
            sides.append({cell, side});
    });
    return sides;
}

} // namespace mw::test
