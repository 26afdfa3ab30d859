#pragma once

#include "core/formats/Source.h"

namespace mw {

/// A line maze has gaps in its outer wall, which a Grid does not keep.
struct LineMaze {
    Grid grid;
    QList<QPoint> gaps; ///< The cell inside each gap.

    explicit LineMaze(QSize size) : grid(size) {}
    void setSide(QPoint cell, Direction side, bool wall);
};

/// A maze as its file gives it. Without `gaps` it is a block maze.
struct ReadMaze {
    Grid grid;
    std::optional<QList<QPoint>> gaps;

    explicit ReadMaze(Grid blocks) : grid(std::move(blocks)) {}
    explicit ReadMaze(LineMaze lines) : grid(std::move(lines.grid)), gaps(std::move(lines.gaps)) {}
};

/// Gives the maze the start and goals that its file leaves unmarked, and notes what it assumed.
Level markEnds(ReadMaze maze, const ImportOptions& options, QStringList& notes);

/// `--from` and `--to`.
void overrideEnds(Grid& grid, const ImportOptions& options);

} // namespace mw
