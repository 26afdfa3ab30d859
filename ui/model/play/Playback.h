#pragma once

#include "ui/model/jobs/Job.h"
#include "ui/model/play/PlaySession.h"
#include "ui/model/transport/Transport.h"

#include <QSet>
#include <QTimer>

namespace mw {

/// Moves a session's run along in time, and is its debugger.
class Playback : public Transport {
    Q_OBJECT
public:
    enum class Pace : std::uint8_t { Timed, Paused, AtOnce, Brisk };

    explicit Playback(PlaySession& session);

    /// Begins a Run or Drive move. Throws for a refusal.
    void start(const Move& move, Pace pace);
    /// Running, or still being worked out.
    bool isBusy() const { return m_session.isRunning() || m_preparing.isBusy(); }

    bool isPaused() const { return m_session.isRunning() && !m_timer.isActive(); }
    bool isPlaying() const override { return isBusy() && !isPaused(); }
    /// Goes on with the run, or begins one of the queue.
    void play() override;
    void pause() override;
    void step() override;
    void stop() override;
    void setSpeed(Speed speed) override;
    int position() const override { return m_session.run() ? m_session.run()->run->position() : 0; }
    int length() const override { return m_session.run() ? m_session.run()->run->length() : 0; }
    /// During the run or after it.
    void seek(int position) override;
    const World& world() const override { return m_session.world(); }
    Recording recording() const override { return m_session.recording(); }
    /// A walk or the autopilot gives way; a run of the queue does not.
    void yieldToPlayer() override;
    /// A run of the queue is taken back, so that the queue stays.
    void handOver() override;
    /// Has even an instant run tell of each command, for a log.
    void setAnnouncesEveryStep(bool tells) { m_announcesEveryStep = tells; }
    const QSet<int>& breakpoints() const { return m_breakpoints; }
    void toggleBreakpoint(int row);

private:
    void requireIdle() const;
    void resume();
    void begin(const Move& move, PreparedRun prepared, Pace pace);
    void tick();
    void moveTo(int position) { m_session.perform({Move::Kind::Seek, position}); }
    Speed speed() const { return m_brisk ? Speed{std::max(m_speed.notch, 4)} : m_speed; }
    void shiftBreakpoints(const Splice& splice);

    PlaySession& m_session;
    Job m_preparing;
    QTimer m_timer;
    Speed m_speed;
    QSet<int> m_breakpoints;
    int m_endlessTicks = 0;
    bool m_brisk = false;
    bool m_announcesEveryStep = false;
};

} // namespace mw
