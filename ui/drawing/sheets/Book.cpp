#include "ui/drawing/sheets/Book.h"

#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/generate/Generator.h"
#include "ui/drawing/Solution.h"
#include "ui/drawing/paths/PainterPlotter.h"
#include "ui/drawing/sheets/Lettering.h"

#include <QPainter>
#include <QPdfWriter>

namespace mw {
namespace {

constexpr qreal inch = 72;
constexpr qreal outerMargin = inch / 2;
constexpr qreal headingHeight = 38;
constexpr qreal footHeight = 24;

/// A thicker book hides more of each page in its binding. Printers ask for 0.375 inch up to 150 pages, and an eighth
/// more above 150, 300, 500 and 700. This is a quarter of an inch wider than that.
qreal gutterFor(int pages)
{
    const auto steps =
        std::ranges::count_if(std::array{150, 300, 500, 700}, [pages](int most) { return pages > most; });
    return (0.625 + 0.125 * static_cast<qreal>(steps)) * inch;
}

QString headingOf(qsizetype index)
{
    return Text::tr("Maze %1").arg(index + 1);
}

} // namespace

Book::Book(QList<Level> levels, BookOptions options, const Task& task)
    : m_levels(std::move(levels)), m_options(std::move(options))
{
    m_options.look.plain = true;
    m_options.title = m_options.title.simplified();
    if (m_options.title.isEmpty())
        m_options.title = Text::tr("Mazes");
    if (m_options.answersOnPage == 0)
        return;
    m_routes = mapInParallel(m_levels,
                             [&](const Level& level) { return solutionToDraw(level.withOnlyMaze(0), {task.stopped}); });
    if (const qsizetype index = m_routes.indexOf(Waypoints()); index >= 0 && !task.stopped())
        throw Error(Text::tr("no way through maze %1 was found, so the book cannot have its answer").arg(index + 1));
}

QSizeF Book::mazeAreaOn(const QPageSize& paper)
{
    return paper.size(QPageSize::Point) -
           QSizeF(outerMargin + gutterFor(1), 2 * outerMargin + headingHeight + footHeight);
}

int Book::pageCount() const
{
    const auto mazes = static_cast<int>(m_levels.size());
    const int onPage = m_options.answersOnPage;
    return 1 + mazes + (onPage == 0 ? 0 : (mazes + onPage - 1) / onPage);
}

QRectF Book::printedArea(int page) const
{
    const bool liesOnRight = page % 2 == 1;
    const qreal gutter = gutterFor(pageCount());
    return QRectF({}, pageSize())
        .marginsRemoved(
            {liesOnRight ? gutter : outerMargin, outerMargin, liesOnRight ? outerMargin : gutter, outerMargin});
}

void Book::paintMaze(QPainter& painter, const QRectF& area, const Maze& maze, const Waypoints& route) const
{
    MazeStyle style = m_options.look.style();

    style.hasArrows = true;
    style.hasItems = true;
    const QRectF bounds = inkBounds(maze, style);
    const auto unitIn = [&](QSizeF room) {
        return std::min(room.width() / bounds.width(), room.height() / bounds.height());
    };
    // A wide maze lies on its side where that makes it much larger.
    const bool isTurned = area.height() > area.width() && unitIn(area.size().transposed()) > 1.35 * unitIn(area.size());
    const qreal unit = unitIn(isTurned ? area.size().transposed() : area.size());
    // The large cells of the first pages would get walls like beams.
    constexpr qreal thickestUsualWall = 2.6;
    if (style.thickness == thinWallUnits)
        style.thickness = std::min(thinWallUnits, thickestUsualWall / unit);
    painter.save();
    painter.translate(area.center());
    painter.rotate(isTurned ? -90 : 0);
    painter.scale(unit, unit);
    painter.translate(-bounds.center());
    PainterPlotter plotter(painter);
    plotMaze(plotter, maze, style, route);
    painter.restore();
}

void Book::paintTitlePage(QPainter& painter, const QRectF& area) const
{
    const auto band = [&](qreal from, qreal to) {
        return QRectF(area.left(), area.top() + from * area.height(), area.width(), (to - from) * area.height());
    };
    constexpr int centred = Qt::AlignCenter | Qt::TextWordWrap;
    const qreal size = std::min(area.width(), area.height()) / 11;
    const qreal room = std::sqrt(30.0 / static_cast<qreal>(m_options.title.size()));
    write(painter, band(0.03, 0.25), m_options.title, size * std::min(room, 1.0), centred, true);
    write(painter, band(0.25, 0.30), Text::tr("%n maze(s)", nullptr, static_cast<int>(m_levels.size())), size * 0.42,
          centred);
    if (const auto emblem = generate({.rooms = {7, 7}, .seed = 7, .shape = ShapeKind::Circle}))
        paintMaze(painter, band(0.34, 0.74), emblem->mazes.front());
    write(painter, band(0.77, 0.89),
          Text::tr(
              "Start at the arrow that points in, or at the dot.\nFind your way to the other arrow, or to the star."),
          size * 0.28, centred);
    write(painter, band(0.90, 1), m_options.author.simplified(), size * 0.4, centred);
}

void Book::paintAnswers(QPainter& painter, QRectF area, int first) const
{
    constexpr qreal space = 14;
    constexpr qreal captionHeight = 17;
    const int columns = m_options.answersOnPage == 6 && area.width() > area.height() ? 3 : 2;
    const int rows = m_options.answersOnPage / columns;
    const QSizeF pitch((area.width() + space) / columns, (area.height() + space) / rows);
    for (int place = 0; place < m_options.answersOnPage && first + place < m_levels.size(); ++place) {
        const QPoint slot(place % columns, place / columns);
        const QRectF box(area.topLeft() + QPointF(slot.x() * pitch.width(), slot.y() * pitch.height()),
                         pitch - QSizeF(space, space));
        write(painter, box, headingOf(first + place), 10, Qt::AlignHCenter | Qt::AlignTop, true);
        paintMaze(painter, box.adjusted(0, captionHeight, 0, 0), m_levels[first + place].mazes.front(),
                  m_routes[first + place]);
    }
}

void Book::paintPage(QPainter& painter, int page) const
{
    const QRectF area = printedArea(page);
    painter.setFont(QFont(QStringList{"DejaVu Serif", "Georgia"}));
    if (page == 1)
        return paintTitlePage(painter, area);
    const int index = page - 2;
    const bool isMaze = index < m_levels.size();
    write(painter, area, isMaze ? headingOf(index) : Text::tr("Answers"), 18, Qt::AlignHCenter | Qt::AlignTop, true);
    write(painter, area, QString::number(page), 9, Qt::AlignHCenter | Qt::AlignBottom);
    const QRectF body = area.adjusted(0, headingHeight, 0, -footHeight);
    if (isMaze)
        paintMaze(painter, body, m_levels[index].mazes.front());
    else
        paintAnswers(painter, body, (index - static_cast<int>(m_levels.size())) * m_options.answersOnPage);
}

void Book::writePdf(const QString& path, const Task& task) const
{
    writeFile(path, [&](QIODevice& out) {
        QPdfWriter pdf(&out);
        pdf.setTitle(m_options.title);
        pdf.setCreator("Mazewright");
        pdf.setResolution(static_cast<int>(inch));
        pdf.setPageLayout({m_options.paper, QPageLayout::Portrait, {}});
        QPainter painter(&pdf);
        for (int page = 1; page <= pageCount(); ++page) {
            if (task.stopped())
                throw Error(Text::tr("cancelled"));
            if (page > 1)
                pdf.newPage();
            paintPage(painter, page);
            task.progress(page * 100 / pageCount());
        }
    });
}

} // namespace mw
