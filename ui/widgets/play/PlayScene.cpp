#include "ui/widgets/play/PlayScene.h"

#include "ui/drawing/Drawing.h"
#include "ui/drawing/TileArt.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/play/BotPainter.h"
#include "ui/widgets/play/FailurePainter.h"

#include <QPainter>
#include <QPainterPath>
#include <Qt>

namespace mw {
namespace {

constexpr int mostAttempts = 200;
constexpr int longestAttempt = 5000;
constexpr int longestPreview = 20'000;

} // namespace

PlayScene::PlayScene(Player& player, const QueuePreview& preview, const FailureWatch& failures,
                     const Assistant& assistant, MazeView& view, const Settings& settings)
    : m_player(player), m_preview(preview), m_failures(failures), m_assistant(assistant), m_view(view),
      m_settings(settings)
{
    const PlaySession* session = &player.session();
    connect(session, &PlaySession::executed, this, &PlayScene::showStep);
    connect(session, &PlaySession::undone, &m_animator, &Animator::clear);
    connect(session, &PlaySession::redone, &m_animator, &Animator::clear);
    connect(session, &PlaySession::wasReset, this, [this] {
        m_animator.clear();
        m_crowd.stop();
        m_attempts.clear();
        if (m_view.shows(this))
            m_view.gridReplaced();
    });
    connect(&player, &Player::changed, this, &PlayScene::refresh);
    connect(&preview, &QueuePreview::changed, &view, &MazeView::redraw);
    connect(&assistant, &Assistant::changed, &view, &MazeView::redraw);
    connect(&m_animator, &Animator::advanced, this, &PlayScene::refresh);
    connect(&m_crowd, &QVariantAnimation::valueChanged, &view, &MazeView::redraw);
}

void PlayScene::showStep(const StepEvent& event)
{
    for (const CellEdit& edit : event.result.edits)
        m_view.cellsChanged(cellRect(edit.cell));
    m_drawnCells = world().cellsHash();

    const bool direct = m_player.session().run()->direct;
    const int interval = m_settings.speed().interval();
    if (!m_settings.has(Option::ReducedMotion))
        m_animator.add(event, shape(), direct ? std::clamp(interval, 60, 130) : std::min(interval, 400) * 9 / 10);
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
    if (m_maze != m_player.game().maze()) {
        m_maze = m_player.game().maze();
        m_animator.clear();
        if (m_view.shows(this))
            m_view.gridReplaced();
    }
    // After an undo or a seek, it is not known here which cells have changed.
    if (m_drawnCells != world().cellsHash())
        m_view.cellsChanged(world().grid().rect());
    m_drawnCells = world().cellsHash();
    if (!m_view.shows(this))
        return;
    m_view.renderer().setBot(m_animator.shownBot(world().bot()));
    const QPointF place = m_animator.place(shape(), world().bot());
    if (place != m_followed)
        m_view.follow(place);
    m_followed = place;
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
    const QPoint cell = pointer.phase == Pointer::Leave ? QPoint(-1, -1) : pointer.cell;
    const bool isClick = pointer.phase == Pointer::Press && pointer.button == Qt::LeftButton;
    if (cell == m_hover && !isClick)
        return;
    m_hover = cell;
    if (isClick)
        emit clicked(cell);
    else
        emit hovered(cell);
    m_view.redraw();
}

void PlayScene::paintGhost(QPainter& painter, const QList<QPoint>& path, qreal step, const QColor& colour) const
{
    const auto at = [&](qreal index) {
        return path[std::clamp<qsizetype>(static_cast<qsizetype>(index), 0, path.size() - 1)];
    };
    const QLineF way(shape().centre(at(step)), shape().centre(at(step + 1)));
    const qreal degrees = way.isNull() ? 0 : 90 - way.angle();
    painter.setOpacity(0.55);
    paintBot(painter, botRect(painter, way.pointAt(step - std::floor(step))), degrees, lookOf(m_settings), colour);
    painter.setOpacity(1);
}

void PlayScene::paintGuess(QPainter& painter, QPoint cell) const
{
    const QRectF box = shape().tileBox(cell);
    QPainterPath questionMark(QPointF(-0.14, -0.12));
    questionMark.cubicTo({-0.14, -0.32}, {0.16, -0.32}, {0.15, -0.13});
    questionMark.cubicTo({0.14, -0.02}, {0, -0.03}, {0, 0.09});
    questionMark.moveTo(0, 0.25);
    questionMark.lineTo(0, 0.255);
    const QTransform toBox(box.width(), 0, 0, box.height(), box.center().x(), box.center().y());
    painter.strokePath(toBox.map(questionMark), QPen(accentColour, box.width() / 10, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(accentColour, 0.07, Qt::DotLine));
    painter.drawRoundedRect(box.adjusted(0.05, 0.05, -0.05, -0.05), 0.12, 0.12);
}

bool PlayScene::showsPreview() const
{
    return m_settings.has(Option::Preview) && m_player.game().level().allows(Aid::Preview) && m_preview.trail() &&
           !m_player.isDirect();
}

void PlayScene::paintPreview(QPainter& painter, QRect visible) const
{
    const Trail& trail = *m_preview.trail();
    drawPlannedWay(painter, shape(), trail.way.mid(0, longestPreview), botColour, visible);
    // Where the crates will be.
    painter.setOpacity(0.45);
    for (const CellEdit& edit : trail.edits.size() <= longestPreview ? netEdits(trail.edits) : CellEdits()) {
        if (crateTiles.has(edit.after))
            paintTile(painter, shape().tileBox(edit.cell), edit.after, lookOf(m_settings));
    }
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(trail.outcome == Outcome::Fell ? QColor(0xFF5A50) : botColour, 0.06));
    painter.drawRoundedRect(shape().tileBox(trail.end.bot().position).adjusted(0.17, 0.17, -0.17, -0.17), 0.16, 0.16);
    const BotState& last = trail.end.bot();
    const QLineF ahead(shape().centre(last.position), shape().edge(last.position, last.facing).center());
    painter.drawLine(ahead.pointAt(0.66), ahead.pointAt(0.92));
    painter.setPen(QPen(QColor(0xB3261E), 0.07));
    for (const QPoint cell : trail.brokenWalls().mid(0, 1000))
        painter.drawEllipse(shape().centre(cell), 0.24, 0.24);
}

std::optional<QPoint> PlayScene::pointedCell() const
{
    if (shownGrid().contains(m_hover) && shownGrid().tile(m_hover) != Tile::Floor)
        return m_hover;
    // Without a mouse, it is where the queue leads.
    if (m_player.isLocked() || !m_animator.isIdle())
        return std::nullopt;
    return showsPreview() ? m_preview.trail()->end.bot().position : world().bot().position;
}

void PlayScene::paintOnMinimap(QPainter& painter)
{
    const BotState& bot = world().bot();
    paintBot(painter, botRect(painter, shape().centre(bot.position)), shape().degrees(bot.position, bot.facing),
             lookOf(m_settings));
}

void PlayScene::paint(QPainter& painter, QRect visible)
{
    const Look look = lookOf(m_settings);
    if (const LiveBot* bot = m_player.bot())
        return paintExternalBot(painter, bot->run().shown(), visible, look);
    const PlaySession& session = m_player.session();
    const BotState& bot = world().bot();
    if (bot.checkpoint != world().startState().position) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(38, 120, 200, 70));
        painter.drawEllipse(shape().centre(bot.checkpoint), 0.42, 0.42);
    }
    if (const std::optional<QPoint>& guess = m_player.game().tally().guess)
        paintGuess(painter, *guess);
    if (showsPreview() && !m_player.game().queue().isEmpty() && !session.showsRun() && m_animator.isIdle())
        paintPreview(painter, visible);
    drawPlannedWay(painter, shape(), m_assistant.offeredRoute().mid(0, longestPreview), QColor(38, 120, 200, 130),
                   visible);
    if (m_settings.has(Option::Ghost) && !m_ghost.isEmpty() && m_maze == 0)
        paintGhost(painter, m_ghost,
                   m_player.game().tally().counted +
                       (session.isRunning() ? session.run()->run->machine().commands() : 0),
                   Qt::gray);
    for (int index = 0; index < m_attempts.size() && m_crowd.state() == QAbstractAnimation::Running; ++index)
        paintGhost(painter, m_attempts[index], m_crowd.currentValue().toReal(),
                   QColor::fromHsv(index * 47 % 360, 190, 230));
    if (shownGrid().tile(world().startState().position) == Tile::Start)
        m_animator.paint(painter, shape(), bot, look);
    if (m_failures.failure() && m_animator.isIdle() && !session.showsRun())
        paintFailure(painter, *m_failures.failure(), shape(), look);
}

} // namespace mw
