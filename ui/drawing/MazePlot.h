#pragma once

#include "core/level/Level.h"
#include "core/level/Waypoint.h"
#include "ui/drawing/Look.h"
#include "ui/drawing/paths/Plotter.h"

namespace mw {

constexpr qreal thinWallUnits = 0.125;

struct MazeStyle {
    enum class Corners : std::uint8_t { Usual, Round, Square };

    Look look = Look::light();
    /// Only walls, with gaps at the ends, and the route as one bold line.
    bool isPlain = false;
    /// For a plain one: arrows at its gaps, and signs on the ends that have none.
    bool hasArrows = false;
    bool hasItems = false; ///< For a plain one.
    bool isRuled = false;  ///< Faint lines part the cells.
    /// Walls are one picture of black and white pixels. That is quicker where they are too fine to see anyway.
    bool hasPixelWalls = false;
    qreal thickness = thinWallUnits;
    Corners corners = Corners::Usual; ///< Square on squares, and round on other shapes.

    QPen wallPen(const Shape& shape) const;
};

/// The maze's extent, with the margin that the style needs.
QRectF plotBounds(const Grid& grid, const MazeStyle& style);

/// The same without the paper around an outline, and with room only for the arrows that it has. It is as wide on the
/// left of the maze as on the right.
QRectF inkBounds(const Maze& maze, const MazeStyle& style);

/// The whole maze, with the route if it has one.
void plotMaze(Plotter& plotter, const Maze& maze, const MazeStyle& style, const Waypoints& route = {});

/// The edges of its walls as closed lines, for a machine that cuts along them. Throws for a maze that cannot be cut.
void plotCutLines(Plotter& plotter, const Maze& maze, const MazeStyle& style);

} // namespace mw
