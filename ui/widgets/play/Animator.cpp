#include "ui/widgets/play/Animator.h"

#include "ui/drawing/CellArt.h"
#include "ui/drawing/Drawing.h"
#include "ui/drawing/TileArt.h"

#include <QEasingCurve>
#include <QPainter>
#include <QtMath>

namespace mw {
namespace {

constexpr qreal impact = 0.55; // The share of a shot's time that it is in flight.

constexpr qreal portalEntry = 0.6; // The share of a step's time before the bot comes out of a portal.

/// Hides what the grid has there, but not the thin walls around it.
void paintOver(QPainter& painter, const Shape& shape, QPoint cell, Tile tile, const Look& look)
{
    const qreal margin = thinWallUnits / 2;
    painter.fillRect(shape.tileBox(cell).adjusted(margin, margin, -margin, -margin), floorColourOf(shape, cell, look));
    paintTile(painter, shape.tileBox(cell), tile, look);
}

Tile withoutCrate(Tile tile)
{
    if (tile == Tile::CrateOnPlate)
        return Tile::Plate;
    return tile == Tile::Crate ? Tile::Floor : tile;
}

/// A long slide and a portal take longer than a step.
int durationOf(const StepEvent& event, const Shape& shape, int milliseconds)
{
    const QPoint way = event.result.target - event.before.position;
    const int cells = event.result.hasMoved() && shape.isSquare() ? way.manhattanLength() : 1;
    const int quarters = 4 + std::min(cells - 1, 8) + (event.usedPortal() ? 4 : 0);
    return milliseconds * quarters / 4;
}

QRectF squareAt(QPointF centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}
/// One cell long, the way that the bot faces.
QPointF headingOf(const Shape& shape, const BotState& bot)
{
    return (shape.edge(bot.position, bot.facing).center() - shape.centre(bot.position)) * 2;
}

qreal degreesOf(const Shape& shape, const BotState& bot)
{
    return shape.degrees(bot.position, bot.facing);
}

void paintBurst(QPainter& painter, QPointF centre, qreal progress, qreal reach, const QList<QColor>& colours)
{
    constexpr int pieces = 14;
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal angle = piece * 2 * M_PI / pieces;
        const QPointF place =
            centre + QPointF(qCos(angle), qSin(angle)) * reach * qSqrt(progress) * (piece % 2 == 0 ? 1 : 0.6);
        painter.fillRect(squareAt(place + QPointF(0, progress * progress * 0.3), 0.26 * (1 - progress)),
                         colours[piece % colours.size()]);
    }
}

} // namespace

QRectF botRect(const QPainter& painter, QPointF centre)
{
    return squareAt(centre, std::max(1.0, 14 / painter.worldTransform().m11()));
}

Animator::Animator()
{
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Animator::advance);
}

void Animator::add(const StepEvent& event, const Shape& shape, int milliseconds)
{
    if (m_clips.size() > 6 || milliseconds < 30)
        clear();
    if (milliseconds >= 30)
        m_clips.push_back({event, durationOf(event, shape, milliseconds), false});
    if (event.after.fate != Fate::Playing)
        m_clips.push_back({event, event.after.fate == Fate::Won ? 800 : 450, true});
    if (!isIdle() && !m_timer.isActive()) {
        m_timer.start();
        m_clock.start();
    }
}

void Animator::clear()
{
    m_clips.clear();
    m_progress = 0;
    m_timer.stop();
}

void Animator::advance()
{
    const auto hurry = static_cast<qreal>(m_clips.size() - (m_clips.size() > 1 && m_clips.back().isFinale ? 1 : 0));
    m_progress += static_cast<qreal>(m_clock.restart()) * hurry / m_clips.front().milliseconds;
    if (m_progress >= 1) {
        m_progress = 0;
        m_clips.pop_front();
    }
    if (isIdle())
        m_timer.stop();
    emit advanced();
}

qreal Animator::travelled() const
{
    const qreal time = m_clips.front().event.usedPortal() ? std::min(m_progress / portalEntry, 1.0) : m_progress;
    return QEasingCurve(QEasingCurve::InOutSine).valueForProgress(time);
}

const BotState& Animator::shownBot(const BotState& resting) const
{
    if (isIdle())
        return resting;
    const Clip& clip = m_clips.front();
    return clip.isFinale || m_progress >= impact ? clip.event.after : clip.event.before;
}

/// The world has changed these cells already, but on screen the bot has yet to get there.
void Animator::paintCellsToCome(QPainter& painter, const Shape& shape, const Look& look) const
{
    for (auto clip = m_clips.rbegin(); clip != m_clips.rend(); ++clip) {
        const StepEvent& event = clip->event;
        const bool isOnShow = &*clip == &m_clips.front();
        const bool isPushing = isOnShow && event.result.effect == Effect::Pushed;
        for (const CellEdit& edit : clip->isFinale ? decltype(event.result.edits)() : event.result.edits) {
            if (edit.flipsMark)
                continue;
            const Tile before = actingTile(edit.before, event.before);
            if (isPushing)
                paintOver(painter, shape, edit.cell, withoutCrate(before), look);
            else if (!isOnShow || m_progress < impact)
                paintOver(painter, shape, edit.cell, before, look);
        }
        if (isPushing && !clip->isFinale) {
            const CellEdit& landing = event.result.edits.back();
            const QLineF way(shape.centre(event.after.position), shape.centre(landing.cell));
            const qreal sinking = landing.before == Tile::Pit ? travelled() * travelled() * 0.4 : 0;
            paintTile(painter, squareAt(way.pointAt(travelled()), 1 - sinking), Tile::Crate, look);
        }
    }
}

QPointF Animator::place(const Shape& shape, const BotState& resting) const
{
    if (isIdle())
        return shape.centre(resting.position);
    const StepEvent& event = m_clips.front().event;
    if (m_clips.front().isFinale || (event.usedPortal() && m_progress >= portalEntry))
        return shape.centre(event.after.position);
    const qreal share = travelled();
    const QPoint end = event.result.hasMoved() ? event.result.target : event.after.position;
    const qreal recoil = event.result.effect == Effect::Bumped ? 0.2 : event.command == Command::Shoot ? -0.06 : 0;
    return shape.centre(event.before.position) * (1 - share) + shape.centre(end) * share +
           headingOf(shape, event.after) * recoil * qSin(m_progress * M_PI);
}

void Animator::paint(QPainter& painter, const Shape& shape, const BotState& resting, const Look& look) const
{
    const QRectF cell = botRect(painter, place(shape, resting));
    if (isIdle())
        return paintBot(painter, cell, degreesOf(shape, resting), look);
    paintCellsToCome(painter, shape, look);
    const StepEvent& event = m_clips.front().event;
    const qreal hop = qSin(m_progress * M_PI);
    if (m_clips.front().isFinale) {
        const bool won = event.after.fate == Fate::Won;
        if (won)
            paintBurst(painter, cell.center(), m_progress, 1.6,
                       {tileColour(Tile::Goal, look), botColour, tileColour(Tile::Breakable, look),
                        tileColour(Tile::Gem, look)});
        return paintBot(painter, squareAt(cell.center(), cell.width() * (won ? 1 + 0.3 * hop : 1 - m_progress)),
                        degreesOf(shape, event.after) + 360 * m_progress, look);
    }
    const QPointF target = shape.centre(event.result.target);
    if (event.command == Command::Shoot && event.result.effect != Effect::NoAmmo && m_progress < impact) {
        const QPointF end =
            target + headingOf(shape, event.after) * (event.result.effect == Effect::Missed ? 0.5 : -0.4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(botColour);
        painter.drawEllipse(cell.center() + (end - cell.center()) * m_progress / impact, 0.12, 0.12);
    }
    for (const CellEdit& edit : event.result.edits) {
        if (edit.flipsMark)
            paintBurst(painter, shape.centre(edit.cell), m_progress, 0.6, {chalkColour});
        else if (edit.after == Tile::Floor && event.result.effect != Effect::Pushed && m_progress >= impact)
            paintBurst(painter, shape.centre(edit.cell), (m_progress - impact) / (1 - impact), 0.7,
                       {tileColour(edit.before, look)});
    }
    const qreal turn = std::remainder(degreesOf(shape, event.after) - degreesOf(shape, event.before), 360);
    const qreal turned = std::min(m_progress * (event.result.effect == Effect::Turned ? 1 : 3), 1.0);
    qreal size = event.result.effect == Effect::Jumped ? 1 + 0.35 * hop : 1;
    if (event.usedPortal())
        size *= std::clamp(std::abs(m_progress - portalEntry) * 3, 0.05, 1.0);
    paintBot(painter, squareAt(cell.center(), cell.width() * size), degreesOf(shape, event.before) + turn * turned,
             look);
}

} // namespace mw
