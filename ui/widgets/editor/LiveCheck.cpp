#include "ui/widgets/editor/LiveCheck.h"

#include "core/check/Shading.h"
#include "ui/drawing/Allocated.h"
#include "ui/drawing/Drawing.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QPainter>

namespace mw {
namespace {

constexpr int longestDrawnRoute = 20'000; // A longer one is shaded, which costs the same at any length.

QImage shadingImage(const Level& level, EnumSet<Option> wanted, const QList<QPoint>& route, const Task& task)
{
    constexpr int deadEnd = 1;
    constexpr int onRoute = 2;
    QList<QRgb> colours{0, qRgba(216, 68, 60, 120), routeColour.rgba()};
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
                          ? std::max<int>(distances[index], 3)
                          : 0;
    }
    for (const QPoint cell : route)
        image.scanLine(cell.y())[cell.x()] = onRoute;
    return image;
}

} // namespace

LiveCheck::LiveCheck(Document& document, Settings& settings) : m_document(document), m_settings(settings)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &LiveCheck::check);
    connect(&document, &Document::edited, this, &LiveCheck::invalidate);
    connect(&document, &Document::replaced, this, &LiveCheck::invalidate);
    connect(&settings, &Settings::changed, this, &LiveCheck::shade);
}

void LiveCheck::setActive(bool active)
{
    if (m_active == active)
        return;
    m_active = active;
    if (!m_report)
        invalidate();
}

void LiveCheck::invalidate()
{
    m_checking.cancel();
    m_shadingJob.cancel();
    m_report.reset();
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
    m_checking.start([level = m_document.level(), maze = m_document.position().maze](
                         const Task& task) { return checkLevel(level, limitedTo(limits::searchTime, task), maze); },
                     [this](CheckReport report) {
                         m_report = std::move(report);
                         shade();
                         emit changed();
                     });
    shade();
}

void LiveCheck::shade()
{
    EnumSet<Option> wanted;
    wanted.set(Option::Distances, m_settings.has(Option::Distances));
    wanted.set(Option::DeadEnds, m_settings.has(Option::DeadEnds));
    wanted.set(Option::Solution,
               m_settings.has(Option::Solution) && m_report && m_report->route.size() > longestDrawnRoute);
    if (!m_active || m_shaded == wanted)
        return;
    m_shaded = wanted;
    m_shading = {};
    if (wanted.isEmpty())
        return m_shadingJob.cancel();
    m_shadingJob.start([level = m_document.level().withOnlyMaze(m_document.position().maze), wanted,
                        route = wanted.has(Option::Solution) ? m_report->route : QList<QPoint>()](
                           const Task& task) { return shadingImage(level, wanted, route, task); },
                       [this](QImage image) {
                           m_shading = std::move(image);
                           emit changed();
                       });
}

void LiveCheck::paint(QPainter& painter, QRect visible) const
{
    if (const QRect area = visible & m_shading.rect(); !area.isEmpty()) {
        const qreal zoom = std::min(painter.deviceTransform().m11(), 1.0);
        painter.drawImage(QRectF(area), m_shading.copy(area).scaled((area.size() * zoom).expandedTo({1, 1})));
    }
    if (m_report && m_settings.has(Option::Solution) && m_report->route.size() <= longestDrawnRoute)
        drawRoute(painter, m_document.grid().shape(), m_report->route, routeColour, visible);
}

} // namespace mw
