#pragma once

#include "ui/model/jobs/Job.h"
#include "ui/model/play/PlaySession.h"
#include "ui/model/transport/Transport.h"

#include <QTimer>

namespace mw {

/// Feeds a recording's moves to a session, each on its tick. A late timer catches up.
/// It stands still while a long run is being worked out.
class Replayer : public Transport {
    Q_OBJECT
public:
    Replayer(PlaySession& session, Recording recording);

    bool atEnd() const { return m_next == m_recording.moves.size(); }

    bool isPlaying() const override { return m_timer.isActive(); }
    /// From the beginning, if it is at the end.
    void play() override;
    void pause() override;
    /// These go to the tick of the next or the previous move.
    void step() override;
    void stepBack() override;
    void stop() override { pause(); }
    void setSpeed(Speed speed) override;
    int position() const override { return m_tick; }
    int length() const override { return m_recording.lastTick(); }
    void seek(int tick) override;
    QString positionText(int tick) const override;
    const World& world() const override { return m_session.world(); }
    Recording recording() const override { return m_recording; }
    void yieldToPlayer() override;
    void handOver() override;

private:
    void rewind();
    void catchUp();
    /// `prepared` is for the next move.
    void playUpTo(qint64 tick, std::optional<PreparedRun> prepared = {});
    /// Or sets a worker on it.
    void performNext(std::optional<PreparedRun> prepared);
    bool isNextOvertaken() const;
    void giveUp(const QString& cause);

    PlaySession& m_session;
    Recording m_recording;
    Job m_preparing;
    QTimer m_timer;
    QElapsedTimer m_clock;
    Speed m_speed;
    qsizetype m_next = 0;
    int m_tick = 0;
    int m_tickAtClockStart = 0;
};

} // namespace mw
