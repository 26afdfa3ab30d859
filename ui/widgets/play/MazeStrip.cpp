#include "ui/widgets/play/MazeStrip.h"

#include "core/level/Waypoint.h"
#include "ui/drawing/Drawing.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/TileArt.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/play/Animator.h"

#include <QPaintEvent>
#include <QPalette>
#include <QPen>
#include <QSignalBlocker>
#include <QSizeF>

namespace mw {
namespace {

QString resultWords(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Won: return Text::tr("won");
    case Outcome::Fell: return Text::tr("fell");
    case Outcome::Endless: return Text::tr("stuck");
    case Outcome::Error: return Text::tr("error");
    default: return Text::tr("stopped");
    }
}

} // namespace

MazeStrip::MazeStrip(const PlaySession& session, const Settings& settings) : m_session(session), m_settings(settings)
{
    setAccessibleName(tr("Results in each maze"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    const auto forgetPictures = [this] { m_pictures.clear(); };
    connect(&session, &PlaySession::wasReset, this, forgetPictures);
    connect(&settings, &Settings::changed, this, forgetPictures);
    connect(&session, &PlaySession::changed, this, &MazeStrip::refresh);
    connect(&m_results, &MazeResults::changed, this, &MazeStrip::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int maze) {
        emit chosen(maze);
        QTimer::singleShot(0, this, &MazeStrip::refresh); // The choice may have been refused.
    });
}

int MazeStrip::commandsShown() const
{
    const Run* run = m_session.showsRun() ? m_session.run()->run.get() : nullptr;
    return run && !run->atEnd() ? run->machine().commands() : std::numeric_limits<int>::max();
}

std::optional<Outcome> MazeStrip::outcomeIn(int maze) const
{
    const QList<MazeResults::Result>& results = m_results.results();
    return maze < results.size() && results[maze].commands <= commandsShown() ? std::optional(results[maze].outcome)
                                                                              : std::nullopt;
}

void MazeStrip::refresh()
{
    if (!isVisible())
        return;
    const QSignalBlocker quiet(this);
    setFixedWidth(std::min(fontMetrics().height() * 9, window()->width() / 8));
    const int mazes = m_session.game().level().playedMazes();
    while (count() > mazes)
        delete takeItem(mazes);
    for (int maze = 0; maze < mazes; ++maze) {
        if (maze == count())
            addItem(QString());
        const std::optional<Outcome> outcome = outcomeIn(maze);
        item(maze)->setText(outcome ? tr("Maze %1: %2").arg(maze + 1).arg(resultWords(*outcome))
                                    : tr("Maze %1").arg(maze + 1));
        item(maze)->setSizeHint({1, fontMetrics().height() * (mazes > 4 ? 6 : 8)});
    }
    if (currentRow() != m_session.game().maze())
        setCurrentRow(m_session.game().maze());
    viewport()->update();
}

void MazeStrip::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int maze = 0; maze < std::min(count(), m_session.game().level().playedMazes()); ++maze) {
        const QRect card(2, visualItemRect(item(maze)).top() + 2, viewport()->width() - 4,
                         visualItemRect(item(maze)).height() - 4);
        if (!event->rect().intersects(card))
            continue;
        const std::optional<Outcome> outcome = outcomeIn(maze);
        const bool isWon = outcome == Outcome::Won;
        painter.setPen(maze == currentRow() ? QPen(hasFocus() ? palette().text().color() : accentColour, 3)
                                            : QPen(Qt::NoPen));
        painter.setBrush(outcome ? QColor(isWon ? 0x1B7A43 : 0xA82C24) : palette().button().color());
        painter.drawRoundedRect(card, 6, 6);
        const int caption = fontMetrics().height() + 4;
        painter.setPen(outcome ? QColor(Qt::white) : palette().buttonText().color());
        painter.drawText(card.adjusted(0, card.height() - caption, 0, 0), Qt::AlignCenter,
                         (!outcome ? ""
                          : isWon  ? "✓ "
                                   : "✗ ") +
                             item(maze)->text());
        paintMaze(painter, maze, card.adjusted(5, 5, -5, -caption));
    }
}

void MazeStrip::paintMaze(QPainter& painter, int maze, const QRect& box)
{
    const Maze& shown = m_session.game().level().mazes[maze];
    const Look look = lookOf(m_settings);
    if (!m_pictures.contains(maze))
        m_pictures[maze] = thumbnail(shown.grid, box.size() * 2, look);
    QRectF area(QPointF(), shown.grid.extent().scaled(box.size(), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(box).center());
    painter.drawImage(area, m_pictures[maze]);
    if (maze >= m_results.results().size())
        return;

    const MazeResults::Result& result = m_results.results()[maze];
    const BotState& bot = result.botAfter(commandsShown());
    const mw::Shape& shape = shown.grid.shape();
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / shown.grid.extent().width(), area.height() / shown.grid.extent().height());
    constexpr int longestWay = 1000;
    const qsizetype end = std::min<qsizetype>(commandsShown(), result.way.size() - 1) + 1;
    Waypoints way;
    for (const BotState& earlier : result.way.first(end).last(std::min<qsizetype>(end, longestWay))) {
        if (way.isEmpty() || way.back().cell != earlier.position) {
            const bool isStraight = way.isEmpty() || way.back().cell.x() == earlier.position.x() ||
                                    way.back().cell.y() == earlier.position.y() ||
                                    shape.sideBetween(way.back().cell, earlier.position);
            way.append({earlier.position, isStraight ? Waypoint::Kind::Walk : Waypoint::Kind::Portal});
        }
    }
    drawPlannedWay(painter, shape, way, botColour, wholeOf(shown.grid));
    paintBot(painter, botRect(painter, shape.centre(bot.position)), shape.degrees(bot.position, bot.facing), look);
    painter.restore();
}

} // namespace mw
