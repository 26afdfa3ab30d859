#pragma once

#include "ui/model/play/Playback.h"

namespace mw {

/// Feeds a recording's moves to a session, each on its tick. A late timer catches up, and never skips a move.
class Replayer : public QObject {
    Q_OBJECT
public:
    Replayer(PlaySession& session, Recording recording);

    const Recording& recording() const { return m_recording; }
    int tick() const { return m_tick; }
    bool isPlaying() const { return m_timer.isActive(); }
    bool atEnd() const { return m_next == m_recording.moves.size(); }
    /// From the beginning, if it is at the end.
    void play();
    void pause();
    void seek(int tick);
    /// To the tick of the next or the previous move.
    void step(bool forwards);
    void setSpeed(Speed speed);

signals:
    void changed();
    void failed(const QString& message);

private:
    void rewind();
    void catchUp();
    void playUpTo(qint64 tick);

    PlaySession& m_session;
    Recording m_recording;
    QTimer m_timer;
    QElapsedTimer m_clock;
    Speed m_speed;
    qsizetype m_next = 0;
    int m_tick = 0;
    int m_tickAtClockStart = 0;
};

} // namespace mw
