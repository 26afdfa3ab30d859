#pragma once

#include "core/grid/Grid.h"

#include <QVarLengthArray>

/// A maze of any shape as someone with a pencil sees it: only walls stop them, and facing does not matter.
namespace mw {

/// Whether that is all there is to a maze with these tiles.
bool hasOnlyWalls(EnumSet<Tile> tiles);

/// The cells one step away. A step takes in any crossings on its way, so none is among them.
QVarLengthArray<QPoint, mostSides> waysOut(const Grid& grid, QPoint cell);

/// In steps, for each cell; -1 where none lead.
std::vector<int> walkingDistances(const Grid& grid, QPoint from);

/// From the start to the nearest goal. Empty where there is no way.
QList<QPoint> shortestWalk(const Grid& grid);

} // namespace mw
