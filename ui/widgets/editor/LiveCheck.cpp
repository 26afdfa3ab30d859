#include "ui/widgets/editor/LiveCheck.h"

#include "core/check/Shading.h"
#include "core/teaching/LevelVersions.h"
#include "ui/drawing/Allocated.h"
#include "ui/model/jobs/TimeLimit.h"
#include "ui/widgets/common/Theme.h"

#include <QPainter>

namespace mw {
namespace {

/// A picture with a pixel for each cell becomes one that lies over the maze, whatever its shape.
QImage laidOverMaze(const QImage& cells, const Grid& grid)
{
    if (grid.shape().isSquare())
        return cells;
    constexpr qreal mostPixels = 3e6;
    const QSize units = wholeOf(grid).size();
    const int pixels = std::clamp(static_cast<int>(std::sqrt(mostPixels / units.width() / units.height())), 1, 64);
    QImage image = allocated(QImage(units * pixels, cells.format()));
    image.setColorTable(cells.colorTable());
    for (int y = 0; y < image.height(); ++y) {
        uchar* line = image.scanLine(y);
        for (int x = 0; x < image.width(); ++x) {
            const QPoint cell = grid.shape().cellAt(QPointF(x + 0.5, y + 0.5) / pixels);
            line[x] = grid.contains(cell) ? cells.constScanLine(cell.y())[cell.x()] : 0;
        }
    }
    return image;
}

QImage shadingImage(const Level& level, EnumSet<Option> wanted, const Task& task)
{
    constexpr int deadEnd = 1;

    QList<QRgb> colours{0, qRgba(216, 68, 60, 120)};
    while (colours.size() < 256)
        colours.append(QColor::fromHsv(60 + static_cast<int>(colours.size()) * 220 / 255, 230, 240, 125).rgba());
    const Shading distances = wanted.has(Option::Distances) ? shadeByDistance(level, task) : Shading();
    const Shading deadEnds = wanted.has(Option::DeadEnds) ? shadeDeadEnds(level, task) : Shading();
    QImage image = allocated(QImage(level.grid().size(), QImage::Format_Indexed8));
    image.setColorTable(colours);
    const Cell* cells = level.grid().cells();
    for (int y = 0, index = 0; y < image.height(); ++y) {
        uchar* line = image.scanLine(y);
        for (int x = 0; x < image.width(); ++x, ++index)
            line[x] = deadEnds.value(index) != 0 ? deadEnd
                      : distances.value(index) != 0 && tileOf(cells[index]) == Tile::Floor
                          ? std::max<int>(distances[index], deadEnd + 1)
                          : 0;
    }

    return laidOverMaze(image, level.grid());
}

} // namespace

LiveCheck::LiveCheck(Document& document, Settings& settings) : m_document(document), m_settings(settings)
{
    m_delay.setSingleShot(true);
    m_patience.setSingleShot(true);
    m_patience.setInterval(300);
    connect(&m_patience, &QTimer::timeout, this, &LiveCheck::changed);
    connect(&m_delay, &QTimer::timeout, this, &LiveCheck::check);
    connect(&document, &Document::edited, this, &LiveCheck::invalidate);
    connect(&document, &Document::replaced, this, &LiveCheck::invalidate);
    connect(&settings, &Settings::changed, this, &LiveCheck::shade);
    connect(&settings, &Settings::changed, this, &LiveCheck::drawRoute);
}

void LiveCheck::setActive(bool active)
{
    if (m_active == active)
        return;
    m_active = active;
    if (!m_report)
        invalidate();
    else if (!active)
        m_playtesting.cancel();
    else if (!m_playtest && !isStillChecking())
        beginPlaytest();
}

void LiveCheck::invalidate()
{
    m_checking.cancel();
    m_playtesting.cancel();
    m_shadingJob.cancel();
    m_routeJob.cancel();
    m_report.reset();
    m_playtest.reset();
    m_route.reset();
    m_shading = {};
    m_shaded = {};
    // A worker's snapshot makes the next edit copy the grid, so a large one is left alone while edits keep coming.
    if (m_active)
        m_delay.start(m_document.grid().cellCount() > 1'000'000 ? 300 : 0);
    else
        m_delay.stop();
    emit changed();
}

void LiveCheck::check()
{
    // A large maze can take a second without being hard.
    constexpr int mostCellsForEarlyReport = 250'000;
    checkFor(m_document.grid().cellCount() <= mostCellsForEarlyReport ? std::chrono::seconds(1) : limits::searchTime);
    shade();
}

void LiveCheck::checkFor(std::chrono::milliseconds time)
{
    m_checking.start(
        [level = m_document.level(), maze = m_document.position().maze, time](const Task& task) {
            const Task limited = limitedTo(time, task);
            CheckReport report = checkLevel(level, limited, maze);
            const bool ranOutOfTime = limited.stopped();
            // A large level's ids are remembered, and Play then has no need to wait for them.
            if (!task.stopped())
                LevelVersions::versionOf(contentId(level), level, {});
            return std::pair(std::move(report), ranOutOfTime);
        },
        [this, time](const std::pair<CheckReport, bool>& checked) {
            auto [report, ranOutOfTime] = checked;
            const bool goesOn = ranOutOfTime && time < limits::searchTime;
            if (goesOn) {
                report.findings.removeIf(
                    [](const Finding& finding) { return finding.kind == Finding::Kind::Undecided; });
                checkFor(limits::searchTime);
            }
            m_report = std::move(report);
            m_routeJob.cancel();
            m_route.reset();
            drawRoute();
            if (!goesOn && m_active)
                beginPlaytest();
            emit changed();
        });
}

void LiveCheck::beginPlaytest()
{
    m_patience.start();
    m_playtesting.start(
        [level = m_document.level(), maze = m_document.position().maze, solution = m_report->solution](
            const Task& task) { return mw::playtest(level, maze, solution, limitedTo(limits::searchTime, task)); },
        [this](Playtest test) {
            m_playtest = std::move(test);
            m_patience.stop();
            emit changed();
        });
}

void LiveCheck::stopPlaytest()
{
    m_playtesting.hurry();
}

void LiveCheck::drawRoute()
{
    if (!m_report || m_route || m_routeJob.isBusy() || !m_settings.has(Option::Solution))
        return;
    m_routeJob.start(
        [route = m_report->route, grid = m_document.grid()](const Task&) { return RoutePicture(route, grid); },
        [this](RoutePicture picture) {
            m_route = std::move(picture);
            emit changed();
        });
}

void LiveCheck::shade()
{
    EnumSet<Option> wanted;
    wanted.set(Option::Distances, m_settings.has(Option::Distances));
    wanted.set(Option::DeadEnds, m_settings.has(Option::DeadEnds));

    if (!m_active || m_shaded == wanted)
        return;
    m_shaded = wanted;
    m_shading = {};
    if (wanted.isEmpty())
        return m_shadingJob.cancel();
    m_shadingJob.start([level = m_document.level().withOnlyMaze(m_document.position().maze),
                        wanted](const Task& task) { return shadingImage(level, wanted, task); },
                       [this](QImage image) {
                           m_shading = std::move(image);
                           emit changed();
                       });
}

void LiveCheck::paint(QPainter& painter, QRect visible) const
{
    const int pixels = m_shading.width() / wholeOf(m_document.grid()).width();
    if (const QRect area = QRect(visible.topLeft() * pixels, visible.size() * pixels) & m_shading.rect();
        !area.isEmpty()) {
        const qreal zoom = std::min(painter.deviceTransform().m11() / pixels, 1.0);
        painter.drawImage(QRectF(visible), m_shading.copy(area).scaled((area.size() * zoom).expandedTo({1, 1})));
    }
    paintRoute(painter, visible);
}

void LiveCheck::paintRoute(QPainter& painter, QRect visible) const
{
    if (m_route && m_settings.has(Option::Solution))
        m_route->paint(painter, lookOf(m_settings), visible);
}

} // namespace mw
