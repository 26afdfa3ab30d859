#pragma once

#include "core/edit/Reshape.h"

namespace mw {

enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, FourWay, HalfTurn, QuarterTurn };

/// The middle of the maze. For quarter turns it may lie half a cell off, so that each cell has cells as its images.
QPointF centreOf(QSize maze, Symmetry symmetry);

/// Where a symmetry puts a copy of what is drawn. It may reach outside the maze.
struct Image {
    QRect area;
    Tile tile = Tile::Floor;
};

/// The last is the original.
QList<Image> imagesOf(const Image& original, QSize maze, Symmetry symmetry);

} // namespace mw
