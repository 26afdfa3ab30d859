#include "ui/widgets/play/PlayScene.h"

#include "ui/drawing/Drawing.h"
#include "ui/drawing/TileArt.h"
#include "ui/widgets/play/BotPainter.h"

#include <QPainter>

namespace mw {
namespace {

constexpr int mostAttempts = 200;
constexpr int longestAttempt = 5000;
constexpr int longestPreview = 20'000;

} // namespace

PlayScene::PlayScene(Player& player, MazeView& view, const Preferences& preferences)
    : m_player(player), m_view(view), m_preferences(preferences)
{
    const PlaySession* session = &player.session();
    connect(session, &PlaySession::executed, this, &PlayScene::showStep);
    connect(session, &PlaySession::undone, &m_animator, &Animator::clear);
    connect(session, &PlaySession::redone, &m_animator, &Animator::clear);
    connect(session, &PlaySession::wasReset, this, [this] {
        m_animator.clear();
        m_crowd.stop();
        m_attempts.clear();
        m_view.gridReplaced();
    });
    connect(&player, &Player::changed, this, &PlayScene::refresh);
    connect(&m_animator, &Animator::advanced, this, &PlayScene::refresh);
    connect(&m_crowd, &QVariantAnimation::valueChanged, &view, &MazeView::redraw);
}

void PlayScene::showStep(const StepEvent& event)
{
    const bool direct = m_player.session().run()->direct;
    const int interval = m_preferences.speed().interval();
    m_animator.add(event, direct ? std::clamp(interval, 60, 130) : std::min(interval, 400) * 9 / 10);
    if (m_attempts.isEmpty() || m_attempts.back().back() != event.before.position)
        m_attempts.append(QList{event.before.position});
    if (m_attempts.back().size() >= longestAttempt)
        m_attempts.back().removeLast();
    m_attempts.back().append(event.after.position);
    if (m_attempts.size() > mostAttempts)
        m_attempts.removeFirst();
}

void PlayScene::refresh()
{
    if (std::exchange(m_maze, m_player.game().maze()) != m_maze) {
        m_animator.clear();
        m_view.gridReplaced();
    }
    const QList<Taken>& taken = world().taken();
    const auto [gone, come] = std::ranges::mismatch(std::as_const(m_taken), taken);
    for (const auto& [first, last] : {std::pair(gone, m_taken.cend()), std::pair(come, taken.cend())})
        std::for_each(first, last, [this](const Taken& item) { m_view.cellsChanged(cellRect(item.position)); });
    m_taken = taken;
    if (!m_view.shows(this))
        return;
    m_view.renderer().setKeys(world().bot().keys);
    if (const QPointF place = m_animator.place(world().bot()); std::exchange(m_followed, place) != place)
        m_view.follow(place);
    m_view.redraw();
}

void PlayScene::setGhost(QList<QPoint> path)
{
    m_ghost = std::move(path);
    m_view.redraw();
}

void PlayScene::showAllAttempts()
{
    qsizetype longest = 1;
    for (const QList<QPoint>& attempt : std::as_const(m_attempts))
        longest = std::max(longest, attempt.size());
    m_crowd.stop();
    m_crowd.setStartValue(0.0);
    m_crowd.setEndValue(static_cast<qreal>(longest + 2));
    m_crowd.setDuration(static_cast<int>(std::min<qsizetype>((longest + 2) * 180, 20'000)));
    m_crowd.start();
}

void PlayScene::point(const Pointer& pointer)
{
    const QPoint cell = pointer.phase == Pointer::Leave ? QPoint(-1, -1) : pointer.cell();
    const bool clicked = pointer.phase == Pointer::Press && pointer.button == Qt::LeftButton;
    if (std::exchange(m_hover, cell) == cell && !clicked)
        return;
    if (const auto failure = failureOf([&] { m_player.route(cell, clicked); }); failure && clicked)
        emit message(*failure);
    m_view.redraw();
}

void PlayScene::paintGhost(QPainter& painter, const QList<QPoint>& path, qreal step, const QColor& colour) const
{
    const auto at = [&](qreal index) {
        return path[std::clamp<qsizetype>(static_cast<qsizetype>(index), 0, path.size() - 1)];
    };
    const QPoint way = at(step + 1) - at(step);
    painter.setOpacity(0.55);
    paintBot(painter, botRect(painter, centreOf(at(step)) + QPointF(way) * (step - std::floor(step))),
             degreesOf(directionOf(way)), m_preferences.look(), colour);
    painter.setOpacity(1);
}

void PlayScene::paintPreview(QPainter& painter, QRect visible) const
{
    const Trail& trail = *m_player.trail();
    drawRoute(painter, trail.cells.mid(0, longestPreview), botColour, visible);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(trail.outcome == Outcome::Fell ? QColor(0xFF5A50) : botColour, 0.06));
    painter.drawRoundedRect(QRectF(cellRect(trail.end.bot().position)).adjusted(0.17, 0.17, -0.17, -0.17), 0.16, 0.16);
    const QPointF end = centreOf(trail.end.bot().position);
    painter.drawLine(end + QPointF(offset(trail.end.bot().facing)) * 0.33,
                     end + QPointF(offset(trail.end.bot().facing)) * 0.46);
    painter.setPen(QPen(QColor(0xB3261E), 0.07));
    for (const QPoint cell : trail.broken.mid(0, 1000))
        painter.drawEllipse(centreOf(cell), 0.24, 0.24);
}

void PlayScene::paint(QPainter& painter, QRect visible)
{
    const Look look = m_preferences.look();
    if (const LiveBot* bot = m_player.bot())
        return paintExternalBot(painter, bot->run().shown(), visible, look);
    const PlaySession& session = m_player.session();
    const BotState& bot = world().bot();
    if (bot.checkpoint != world().startState().position) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(38, 120, 200, 70));
        painter.drawEllipse(centreOf(bot.checkpoint), 0.42, 0.42);
    }
    if (m_preferences.has(Option::Preview) && m_player.trail() && !m_player.game().queue().isEmpty() &&
        !session.showsRun() && !m_player.isDirect() && m_animator.isIdle())
        paintPreview(painter, visible);
    drawRoute(painter, m_player.offeredRoute().mid(0, longestPreview), QColor(38, 120, 200, 130), visible);
    if (m_preferences.has(Option::Ghost) && !m_ghost.isEmpty() && m_maze == 0)
        paintGhost(painter, m_ghost,
                   m_player.game().tally().counted +
                       (session.isRunning() ? session.run()->run->machine().commands() : 0),
                   Qt::gray);
    for (int index = 0; index < m_attempts.size() && m_crowd.state() == QAbstractAnimation::Running; ++index)
        paintGhost(painter, m_attempts[index], m_crowd.currentValue().toReal(),
                   QColor::fromHsv(index * 47 % 360, 190, 230));
    if (shownGrid().tile(world().startState().position) == Tile::Start)
        m_animator.paint(painter, bot, look);
}

} // namespace mw
