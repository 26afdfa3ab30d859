#pragma once

#include "core/level/Level.h"

/// Pure functions from one whole grid to another. They throw where the result would be past the size limit.
namespace mw {

enum class Turn : std::uint8_t { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

Grid transformed(const Grid& grid, Turn turn);
Direction transformed(Direction facing, Turn turn);
Tile transformed(Tile tile, Turn turn);
Maze transformed(Maze maze, Turn turn);

/// The cells under `frame`, with `outside` where it reaches beyond the grid. This resizes, crops and adds borders.
Grid reframed(const Grid& grid, QRect frame, Tile outside = Tile::Floor);
/// The frame of a new size, held at an anchor whose x and y are each 0 (left, top), 1 (centre) or 2.
QRect anchoredFrame(QSize old, QSize size, QPoint anchor);
/// The frame without the margins of bare floor around the maze, or of wall thicker than one cell.
QRect trimmedFrame(const Grid& grid);

/// A clip is the area's cells inside a ring of floor, which holds the thin walls on the area's top and left sides.
/// So it turns and flips like any grid.
Grid clipOf(const Grid& grid, QRect area);
/// What a clip holds, without the ring.
Grid contentOf(const Grid& clip);

/// W×H cells become (2W+1)×(2H+1), with a block for each thin wall.
Grid linesToBlocks(const Grid& grid);
/// The reverse. Throws, naming the cell, where the blocks do not stand on that pattern or a tile would be lost.
Grid blocksToLines(const Grid& grid);

} // namespace mw
