#pragma once

#include "core/level/World.h"
#include "ui/drawing/Look.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

class QPainter;

namespace mw {

/// The cell to draw the bot in: larger than one where cells are too small to see.
QRectF botRect(const QPainter& painter, QPointF centre);

/// Shows steps after the fact. The game never waits for it: it hurries as steps pile up.
class Animator : public QObject {
    Q_OBJECT
public:
    Animator();

    void add(const StepEvent& event, const Shape& shape, int milliseconds);
    void clear();
    bool isIdle() const { return m_clips.empty(); }
    /// Where the bot is drawn; `resting` is where it is once all is shown.
    QPointF place(const Shape& shape, const BotState& resting) const;
    /// The state that doors, gates and barriers are to be drawn in.
    const BotState& shownBot(const BotState& resting) const;
    void paint(QPainter& painter, const Shape& shape, const BotState& resting, const Look& look) const;

signals:
    void advanced();

private:
    struct Clip {
        StepEvent event;
        int milliseconds;
        bool isFinale; ///< The fall or the win that follows the event.
    };

    void advance();
    /// The share of its way that the bot has come.
    qreal travelled() const;
    void paintCellsToCome(QPainter& painter, const Shape& shape, const Look& look) const;

    std::deque<Clip> m_clips;
    qreal m_progress = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace mw
