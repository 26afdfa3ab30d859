#include "ui/drawing/formats/PictureExport.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/language/Trail.h"
#include "core/solver/Solver.h"
#include "ui/drawing/Allocated.h"
#include "ui/drawing/Drawing.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/RoutePicture.h"
#include "ui/drawing/formats/CarriedLevel.h"
#include "ui/drawing/formats/Xml.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QImageWriter>
#include <QLibraryInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QVersionNumber>

namespace mw {
namespace {

constexpr qreal vectorMargin = 0.25;

Waypoints routeToDraw(const ExportRequest& request, const Task& task)
{
    if (!request.options.solution)
        return {};
    const Level shown = request.level.withOnlyMaze(request.options.maze);
    const Solution solution = solve(shown, limitedTo(limits::searchTime, task));
    if (!solution.hasRoute())
        throw Error(Text::tr("there is no solution to draw: no winning route was found"));
    return traceCommands(World(shown), solution.commands).way;
}

Look pictureLook(const PictureOptions& options)
{
    return options.lineArt ? Look::ink() : Look::light();
}
void paintSolution(QPainter& painter, const Waypoints& route, const Grid& grid, const PictureOptions& options)
{
    RoutePicture(route, grid).paint(painter, pictureLook(options), grid.rect());
}

/// The size of a vector picture, and of one cell in it.
std::pair<QSizeF, qreal> vectorSize(const Grid& grid, const PictureOptions& options, qreal largest)
{
    const QSizeF cells = QSizeF(grid.size()) + QSizeF(2, 2) * vectorMargin;
    const qreal longer = std::max(cells.width(), cells.height());
    const qreal unit =
        std::min(options.size > 0 ? options.size : std::clamp(longer * 32, 320.0, std::max(longer * 4, 1600.0)),
                 largest) /
        longer;
    return {cells * unit, unit};
}

void drawVectors(QPaintDevice& device, qreal unit, const Level& level, const PictureOptions& options,
                 const Waypoints& route)
{
    QPainter painter(&device);
    painter.scale(unit, unit);
    painter.translate(vectorMargin, vectorMargin);
    drawMaze(painter, level.mazes[options.maze], pictureLook(options));
    paintSolution(painter, route, level.mazes[options.maze].grid, options);
}

} // namespace

QImage renderPicture(const Level& level, const PictureOptions& options, const Waypoints& route)
{
    const Grid& grid = level.mazes[options.maze].grid;
    const int longer = std::max(grid.width(), grid.height());
    const int least = grid.hasThinWalls() ? 2 : 1;
    const int pixels = options.size > 0 ? std::max(static_cast<int>(options.size / (longer + 2 * vectorMargin)), least)
                                        : std::clamp(2048 / longer, least, 48);
    const int margin = std::max(pixels / 4, least - 1);
    const QSize size = grid.size() * pixels + QSize(2, 2) * margin;
    if (qint64{size.width()} * size.height() > limits::picturePixels)
        throw Error(Text::tr("the picture would pass the limit of %1 pixels").arg(limits::picturePixels));

    const Look look = pictureLook(options);
    QImage picture = allocated(QImage(size, QImage::Format_RGB32));
    picture.fill(pixels < 7 ? look.thinWall : QColor(Qt::white));
    {
        QPainter painter(&picture);
        painter.translate(margin, margin);
        GridRenderer renderer(look);
        const int strip = std::max(256 / pixels, 1) * pixels;
        for (int top = 0; top < grid.height() * pixels; top += strip)
            painter.drawImage(
                0, top,
                renderer.render(grid, {pixels},
                                QRect(0, top, size.width(), strip) & QRect(QPoint(), grid.size() * pixels)));
        painter.scale(pixels, pixels);
        if (pixels >= 7)
            drawFrameAndBot(painter, level.mazes[options.maze], look);
        painter.setRenderHint(QPainter::Antialiasing, pixels >= 7);
        paintSolution(painter, route, grid, options);
    }
    attachLevel(picture, level);
    return picture;
}

void writePng(QIODevice& out, const ExportRequest& request, const Task& task)
{
    const auto& [level, path, options] = request;
    const Waypoints route = routeToDraw(request, task);
    const QImage picture = renderPicture(level, options, route);
    QImageWriter writer(&out, "png");
    writer.setCompression(picture.sizeInBytes() > 1 << 24 ? 12 : 50);
    if (!writer.write(picture))
        throw Error(writer.errorString());
}

void writeSvg(QIODevice& out, const ExportRequest& request, const Task& task)
{
    const auto& [level, path, options] = request;
    const Waypoints route = routeToDraw(request, task);
    const auto [size, unit] = vectorSize(level.mazes[options.maze].grid, options, 1e6);
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(96);
    svg.setSize(size.toSize());
    svg.setViewBox(QRectF(QPointF(), size));
    // Qt escapes the title itself from 6.5 on.
    const QString title = fitForXml(level.caption()).simplified();
    svg.setTitle(QLibraryInfo::version() < QVersionNumber(6, 5) ? title.toHtmlEscaped() : title);
    svg.setDescription({});
    drawVectors(svg, unit, level, options, route);
}

void writePdf(QIODevice& out, const ExportRequest& request, const Task& task)
{
    const auto& [level, path, options] = request;
    const Waypoints route = routeToDraw(request, task);
    constexpr qreal largestPage = 14'400; // Points; readers refuse more.
    const auto [size, unit] = vectorSize(level.mazes[options.maze].grid, options, largestPage);
    QPdfWriter pdf(&out);
    pdf.setTitle(level.caption());
    pdf.setResolution(72);
    pdf.setPageLayout(
        {QPageSize(size.expandedTo({3, 3}), QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    drawVectors(pdf, unit, level, options, route);
}

} // namespace mw
