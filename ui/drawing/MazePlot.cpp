#include "ui/drawing/MazePlot.h"

#include "core/base/Limits.h"
#include "ui/drawing/CellArt.h"
#include "ui/drawing/PlainMarks.h"
#include "ui/drawing/RoutePicture.h"
#include "ui/drawing/TileArt.h"
#include "ui/drawing/paths/SquareWalls.h"
#include "ui/drawing/paths/WallPaths.h"

#include <QPainter>

namespace mw {
namespace {

using WallPart = WallMap::Part;

Grid withOpenBorder(Grid grid, const QList<Gap>& gaps)
{
    for (const Gap& gap : gaps) {
        if (gap.cell != gap.end)
            grid.setTile(gap.cell, Tile::Floor);
    }
    return grid;
}

WallMap wallsBetweenGaps(const Grid& grid, EnumSet<WallPart> parts, const QList<Gap>& gaps)
{
    WallMap walls(grid, parts);
    for (const Gap& gap : gaps)
        walls.remove(grid.shape().wallSlot(gap.cell, gap.side));
    return walls;
}

class MazePlot {
public:
    MazePlot(Plotter& plotter, const Maze& maze, const MazeStyle& style)
        : m_plotter(plotter), m_maze(maze), m_style(style), m_look(style.look),
          m_gaps(style.isPlain ? gapsOf(maze) : QList<Gap>()), m_grid(withOpenBorder(maze.grid, m_gaps)),
          m_shape(m_grid.shape()), m_tiles(m_grid.tilesUsed())
    {
    }

    void plot(const Waypoints& route)
    {
        if (!m_look.lineArt && !m_style.isPlain) {
            m_plotter.beginLayer("floor");
            fillCells(m_look.floor, {WallPart::Outline, WallPart::OutlineOfBlocks},
                      [this](QPoint cell) { return m_grid.isInside(cell); });
        }
        if (m_style.isRuled)
            plotRules();
        if (m_style.hasPixelWalls)
            m_plotter.paint([this](QPainter& painter) { paintWallPixels(painter, m_grid, m_gaps); });
        m_plotter.beginLayer("tiles");
        plotTiles();
        m_plotter.beginLayer("walls");
        if (!m_style.hasPixelWalls)
            plotWalls();
        if (m_style.isPlain && m_style.hasArrows) {
            m_plotter.beginLayer("arrows");
            plotEndSigns(m_plotter, m_grid, m_gaps, m_look.thinWall);
        } else if (const auto start = m_grid.find(Tile::Start); start && !m_style.isPlain) {
            m_plotter.beginLayer("bot");
            m_plotter.paint([&](QPainter& painter) {
                paintBot(painter, m_shape.tileBox(*start), m_shape.degrees(*start, m_maze.facing), m_look);
            });
        }
        if (route.isEmpty())
            return;
        m_plotter.beginLayer("solution");
        if (m_style.isPlain)
            plotBoldRoute(m_plotter, m_grid, route, m_gaps, m_look.route);
        else
            m_plotter.paint(
                [&](QPainter& painter) { RoutePicture(route, m_grid).paint(painter, m_look, wholeOf(m_grid)); });
    }

private:
    void fillCells(const QColor& colour, EnumSet<WallPart> edges, const std::function<bool(QPoint)>& isFilled)
    {
        m_plotter.fill(colour, [&](PathSink& sink) {
            forEachWallLoop(WallMap(m_grid, edges), isFilled,
                            [&](const QList<HalfEdge>& loop) { traceLoop(m_shape, loop, sink); });
        });
    }

    void plotRules()
    {
        Grid ruled = m_grid;
        forEachCell(ruled.rect(), [&](QPoint cell) {
            for (const Direction side : m_shape.sides(cell))
                ruled.setThinWall(cell, side, true);
        });
        m_plotter.stroke(QPen(QColor(0xC4C4C4), 0.02),
                         [&](PathSink& sink) { traceWalls(WallMap(ruled, {WallPart::ThinWalls}), sink); });
    }

    /// A plain maze of thin walls shows its crossings by drawing each passage as a pipe.
    bool hasPipes() const { return m_style.isPlain && m_tiles.hasAny(crossingTiles) && m_grid.hasThinWalls(); }

    bool isShown(Tile tile) const
    {
        if (tile == Tile::Floor || isWallOrPaper(tile))
            return false;
        if (isCrossing(tile))
            return !hasPipes();
        return !m_style.isPlain || (m_style.hasItems && tile != Tile::Start && tile != Tile::Goal);
    }

    void plotTiles()
    {
        QList<QPoint> cells;
        for (const Tile tile : allTiles)
            cells += m_tiles.has(tile) && isShown(tile) ? m_grid.positions(tile) : QList<QPoint>();
        paintEach(cells, [this](QPainter& painter, QPoint cell) {
            paintTile(painter, m_shape.tileBox(cell), m_grid.tile(cell), m_look);
        });
        if (!m_style.isPlain)
            paintEach(m_grid.marks(),
                      [this](QPainter& painter, QPoint cell) { paintMark(painter, m_shape.tileBox(cell), m_look); });
    }

    void paintEach(const QList<QPoint>& cells, const std::function<void(QPainter&, QPoint)>& paintOne)
    {
        constexpr qsizetype batch = 2000;
        for (qsizetype first = 0; first < cells.size(); first += batch) {
            m_plotter.paint([&](QPainter& painter) {
                for (const QPoint cell : cells.mid(first, batch))
                    paintOne(painter, cell);
            });
        }
    }

    void plotWalls()
    {
        if (m_tiles.has(Tile::Wall) && m_shape.isSquare())
            m_plotter.stroke(QPen(m_look.wall, 1, Qt::SolidLine, Qt::FlatCap),
                             [this](PathSink& sink) { traceBlocks(m_grid, sink); });
        else if (m_tiles.has(Tile::Wall))
            fillCells(m_look.wall, {WallPart::BlockSides, WallPart::OutlineOfBlocks},
                      [this](QPoint cell) { return m_grid.contains(cell) && m_grid.tile(cell) == Tile::Wall; });

        EnumSet<WallPart> parts{WallPart::ThinWalls, WallPart::Outline};
        parts.set(WallPart::OutlineOfBlocks, !m_style.isPlain || m_grid.hasThinWalls());
        parts.set(WallPart::BlockSides, hasPipes());
        QPen pen = m_style.wallPen(m_shape);
        // Two lines stand for each wall between pipes.
        pen.setWidthF(m_style.thickness * (hasPipes() ? 0.6 : 1));
        m_plotter.stroke(pen, [&](PathSink& sink) {
            WallMap walls = wallsBetweenGaps(m_grid, parts, m_gaps);
            hasPipes() ? tracePipes(m_grid, walls, sink) : traceWalls(std::move(walls), sink);
        });
    }

    Plotter& m_plotter;
    const Maze& m_maze;
    const MazeStyle& m_style;
    const Look& m_look;
    QList<Gap> m_gaps;
    Grid m_grid;
    const Shape& m_shape;
    EnumSet<Tile> m_tiles;
};

} // namespace

QPen MazeStyle::wallPen(const Shape& shape) const
{
    if (corners == Corners::Round || (corners == Corners::Usual && !shape.isSquare()))
        return {look.thinWall, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    return {look.thinWall, thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin};
}

QRectF plotBounds(const Grid& grid, const MazeStyle& style)
{
    const qreal margin = style.isPlain && style.hasArrows ? endSignReach(grid) : std::max(0.25, style.thickness);
    return QRectF({}, grid.extent()).adjusted(-margin, -margin, margin, margin);
}

QRectF inkBounds(const Maze& maze, const MazeStyle& style)
{
    const Grid& grid = maze.grid;
    QRectF cells;
    const auto isOnOutline = [&](QPoint cell) {
        return grid.isInside(cell) && std::ranges::any_of(grid.shape().sides(cell), [&](Direction side) {
                   return !grid.isInside(grid.shape().neighbour(cell, side));
               });
    };
    forEachCell(grid.rect(), [&](QPoint cell) {
        if (isOnOutline(cell))
            cells |= polygonOf(grid.shape(), cell).boundingRect();
    });
    QRectF ink = cells.adjusted(-style.thickness, -style.thickness, style.thickness, style.thickness);
    for (const Gap& gap : style.hasArrows ? gapsOf(maze) : QList<Gap>())
        ink |= arrowAt(grid, gap).boundingRect();
    const qreal halfWidth = std::max(cells.center().x() - ink.left(), ink.right() - cells.center().x());
    return {cells.center().x() - halfWidth, ink.top(), 2 * halfWidth, ink.height()};
}

void plotMaze(Plotter& plotter, const Maze& maze, const MazeStyle& style, const Waypoints& route)
{
    MazePlot(plotter, maze, style).plot(route);
}

void plotCutLines(Plotter& plotter, const Maze& maze, const MazeStyle& style)
{
    if (maze.grid.tilesUsed().hasAny(crossingTiles))
        throw Error(Text::tr("a maze with crossings cannot be cut from one sheet"));
    if (maze.grid.cellCount() > limits::cutCells)
        throw Error(Text::tr("a maze for a cutter has at most %1 cells").arg(limits::cutCells));
    const QList<Gap> gaps = gapsOf(maze);
    const Grid grid = withOpenBorder(maze.grid, gaps);
    const WallMap walls = wallsBetweenGaps(
        grid, {WallPart::ThinWalls, WallPart::Outline, WallPart::OutlineOfBlocks, WallPart::BlockSides}, gaps);
    const auto isOpen = [&](QPoint cell) { return !grid.contains(cell) || grid.tile(cell) != Tile::Wall; };
    plotter.beginLayer("walls");
    plotter.stroke(QPen(style.look.thinWall, 0.01), [&](PathSink& sink) {
        forEachWallLoop(walls, isOpen, [&](const QList<HalfEdge>& loop) {
            traceLoopAtDistance(grid.shape(), loop, style.thickness / 2, sink);
        });
    });
}

} // namespace mw
