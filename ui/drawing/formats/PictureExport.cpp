#include "ui/drawing/formats/PictureExport.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "ui/drawing/Allocated.h"
#include "ui/drawing/Drawing.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/Paper.h"
#include "ui/drawing/RoutePicture.h"
#include "ui/drawing/Solution.h"
#include "ui/drawing/formats/CarriedLevel.h"
#include "ui/drawing/formats/Xml.h"
#include "ui/drawing/paths/PainterPlotter.h"
#include "ui/drawing/paths/SvgPlotter.h"

#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QtMath>

namespace mw {
namespace {

constexpr qreal millimetresInInch = 25.4;
constexpr qreal printedPixelsInInch = 300;

qreal longerSideOf(QSizeF size)
{
    return std::max(size.width(), size.height());
}

Waypoints routeToDraw(const ExportRequest& request, const Task& task)
{
    if (!request.options.solution)
        return {};
    Waypoints route = solutionToDraw(request.level.withOnlyMaze(request.options.maze), task);
    if (route.isEmpty())
        throw Error(Text::tr("there is no solution to draw: no winning route was found"));
    return route;
}

/// The size of a cell that the options ask for, in dots of which so many make an inch. Nothing where they leave it
/// open.
std::optional<qreal> chosenCellSize(const Grid& grid, const PictureOptions& options, qreal dotsInInch)
{
    if (options.millimetres > 0)
        return options.millimetres / millimetresInInch * dotsInInch / (longerSideOf(grid.extent()) + options.thickness);
    if (options.size > 0)
        return options.size / longerSideOf(plotBounds(grid, options.style()).size());
    return std::nullopt;
}

QImage blankPicture(QSize size, const QColor& colour)
{
    if (qint64{size.width()} * size.height() > limits::picturePixels)
        throw Error(Text::tr("the picture would pass the limit of %1 pixels").arg(limits::picturePixels));
    QImage picture = allocated(QImage(size, QImage::Format_RGB32));
    picture.fill(colour);
    return picture;
}

/// As on screen, with whole pixels for each cell.
QImage pictureOfSprites(const Maze& maze, const PictureOptions& options, const Waypoints& route)
{
    const Grid& grid = maze.grid;
    const int least = grid.hasThinWalls() ? 2 : 1;
    const std::optional<qreal> chosen = chosenCellSize(grid, options, printedPixelsInInch);
    const int pixels =
        chosen ? std::max(qFloor(*chosen), least) : std::clamp(2048 / std::max(grid.width(), grid.height()), least, 48);
    const int margin = std::max(pixels / 4, least - 1);
    const Look look = options.style().look;
    QImage picture = blankPicture(grid.size() * pixels + QSize(2, 2) * margin, pixels < 7 ? look.thinWall : look.paper);

    QPainter painter(&picture);
    painter.translate(margin, margin);
    GridRenderer renderer(look);
    const int strip = std::max(256 / pixels, 1) * pixels;
    for (int top = 0; top < grid.height() * pixels; top += strip)
        painter.drawImage(
            0, top,
            renderer.render(grid, {pixels},
                            QRect(0, top, picture.width(), strip) & QRect(QPoint(), grid.size() * pixels)));
    painter.scale(pixels, pixels);
    if (pixels >= 7)
        drawFrameAndBot(painter, maze, look);
    painter.setRenderHint(QPainter::Antialiasing, pixels >= 7);
    RoutePicture(route, grid).paint(painter, look, grid.rect());
    painter.end();
    return picture;
}

QImage pictureOfPlot(const Maze& maze, const PictureOptions& options, const Waypoints& route)
{
    const Grid& grid = maze.grid;
    MazeStyle style = options.style();
    const QRectF bounds = plotBounds(grid, style);
    const qreal least = !grid.shape().isSquare() ? 4 : grid.hasThinWalls() ? 2 : 1;
    qreal pixels = std::max(
        chosenCellSize(grid, options, printedPixelsInInch).value_or(std::min(2048 / longerSideOf(bounds.size()), 48.0)),
        least);
    // With whole pixels for cells and walls, the walls of squares are sharp.
    const bool isSharp = grid.shape().isSquare() && options.millimetres == 0;
    if (isSharp)
        pixels = std::floor(pixels);
    const int wallPixels = std::max(qRound(style.thickness * pixels), 1);
    style.thickness = wallPixels / pixels;
    const qreal margin = std::max<qreal>(std::floor(-bounds.left() * pixels), wallPixels);
    const qreal shift = isSharp && wallPixels % 2 == 1 && grid.hasThinWalls() ? 0.5 : 0;

    QImage picture = blankPicture((grid.extent() * pixels + QSizeF(2, 2) * margin).toSize(), style.look.paper);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing, !isSharp || pixels >= 7);
    painter.translate(margin - shift, margin - shift);
    painter.scale(pixels, pixels);
    PainterPlotter plotter(painter);
    plotMaze(plotter, maze, style, route);
    painter.end();
    return picture;
}

void plotOnPaper(Plotter& plotter, const ExportRequest& request, const MazeStyle& style, const Waypoints& route)
{
    const Maze& maze = request.level.mazes[request.options.maze];
    if (style.isPlain || request.options.paperColour.isValid()) {
        plotter.beginLayer("paper");
        plotter.fill(style.look.paper, [box = plotBounds(maze.grid, style)](PathSink& sink) {
            sink.moveTo(box.topLeft());
            for (const QPointF corner : {box.topRight(), box.bottomRight(), box.bottomLeft()})
                sink.lineTo(corner);
            sink.close();
        });
    }
    plotMaze(plotter, maze, style, route);
}

/// The page of a PDF, and the size of a cell on it, in points. The maze fills the page unless it was given a size.
std::pair<QSizeF, qreal> pdfPageFor(const Grid& grid, const PictureOptions& options)
{
    constexpr qreal largestPage = 14'400; // Readers refuse more.
    const QSizeF margins(72, 72);
    const QSizeF bounds = plotBounds(grid, options.style()).size();
    QSizeF page = (options.page.isValid() ? options.page : localPaper()).size(QPageSize::Point);
    if (bounds.width() > bounds.height() * 1.15 && page.width() < page.height())
        page.transpose();
    const std::optional<qreal> chosen = chosenCellSize(grid, options, 72);
    if (!chosen)
        return {page, bounds.scaled(page - margins, Qt::KeepAspectRatio).width() / bounds.width()};
    const qreal unit = std::min(*chosen, largestPage / longerSideOf(bounds));
    if (page.expandedTo(bounds * unit) == page)
        return {page, unit};
    if (options.page.isValid())
        throw Error(Text::tr("a maze of that size does not fit the paper"));
    return {bounds * unit, unit};
}

} // namespace

QImage renderPicture(const Level& level, const PictureOptions& options, const Waypoints& route)
{
    const Maze& maze = level.mazes[options.maze];
    const bool isAsOnScreen = !options.plain && options.thickness == thinWallUnits &&
                              options.corners != MazeStyle::Corners::Round && options.millimetres == 0;
    QImage picture = isAsOnScreen && isRectangleOfSquares(maze.grid) ? pictureOfSprites(maze, options, route)
                                                                     : pictureOfPlot(maze, options, route);
    if (options.millimetres > 0) {
        picture.setDotsPerMeterX(qRound(printedPixelsInInch * 1000 / millimetresInInch));
        picture.setDotsPerMeterY(picture.dotsPerMeterX());
    }
    attachLevel(picture, level);
    return picture;
}

void writePng(QIODevice& out, const ExportRequest& request, const Task& task)
{
    const QImage picture = renderPicture(request.level, request.options, routeToDraw(request, task));
    QImageWriter writer(&out, "png");
    writer.setCompression(picture.sizeInBytes() > 1 << 24 ? 12 : 50);
    if (!writer.write(picture))
        throw Error(writer.errorString());
}

void writeSvg(QIODevice& out, const ExportRequest& request, const Task& task)
{
    const auto& [level, path, options] = request;
    const Waypoints route = routeToDraw(request, task);
    const Maze& maze = level.mazes[options.maze];
    const MazeStyle style = options.style();
    const QRectF bounds = plotBounds(maze.grid, style);
    const qreal longer = longerSideOf(bounds.size());
    const qreal usual = std::clamp(longer * 32, 320.0, std::max(longer * 4, 1600.0)) / longer;
    const QSizeF size = bounds.size() * chosenCellSize(maze.grid, options, millimetresInInch).value_or(usual);
    const bool isInMillimetres = options.millimetres > 0;
    SvgPlotter plotter(out, {fitForXml(level.caption()).simplified(), bounds,
                             isInMillimetres ? size : size.toSize().expandedTo({1, 1}), isInMillimetres ? "mm" : ""});
    if (options.cutLines)
        plotCutLines(plotter, maze, style);
    else
        plotOnPaper(plotter, request, style, route);
    plotter.finish();
}

void writePdf(QIODevice& out, const ExportRequest& request, const Task& task)
{
    const auto& [level, path, options] = request;
    const Waypoints route = routeToDraw(request, task);
    const Grid& grid = level.mazes[options.maze].grid;
    const auto [page, unit] = pdfPageFor(grid, options);
    MazeStyle style = options.style();
    constexpr qreal finestCellInLines = 0.75;
    const bool hasOwnColours = options.wallColour.isValid() || options.paperColour.isValid();
    style.hasPixelWalls = unit < finestCellInLines && grid.shape().isSquare() && grid.cellCount() > 250'000 &&
                          !hasOwnColours && !grid.tilesUsed().hasAny(crossingTiles);

    QPdfWriter pdf(&out);
    pdf.setTitle(level.caption());
    pdf.setResolution(72);
    pdf.setPageLayout(
        {QPageSize(page.expandedTo({3, 3}), QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&pdf);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.translate(page.width() / 2, page.height() / 2);
    painter.scale(unit, unit);
    painter.translate(-QRectF({}, grid.extent()).center());
    PainterPlotter plotter(painter);
    plotOnPaper(plotter, request, style, route);
}

} // namespace mw
