#pragma once

#include "ui/drawing/MazePlot.h"

#include <QPageSize>

namespace mw {

struct PictureOptions {
    bool lineArt = false;
    bool solution = false;
    int size = 0; ///< Pixels along the longer side, at most; 0 for what suits the maze.
    int maze = 0; ///< Which of the level's mazes is shown.

    bool plain = false;
    bool arrows = false;   ///< Only a plain picture has them.
    bool cutLines = false; ///< Only SVG has them.
    qreal millimetres = 0; ///< The longer side of the maze itself, in place of `size`.
    qreal thickness = thinWallUnits;
    MazeStyle::Corners corners = MazeStyle::Corners::Usual;
    /// Each is invalid unless it was chosen.
    QColor wallColour;
    QColor paperColour;
    QColor solutionColour;
    QPageSize page; ///< Of a PDF.

    MazeStyle style() const;
};

} // namespace mw
