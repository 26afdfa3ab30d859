#pragma once

#include "ui/model/jobs/Job.h"
#include "ui/model/play/PlaySession.h"

#include <QSet>
#include <QTimer>

namespace mw {

/// How fast runs are shown.
struct Speed {
    static constexpr int normal = 2;
    static constexpr int instant = 8;
    int notch = normal;

    bool isInstant() const { return notch >= instant; }
    int perSecond() const { return std::array{1, 2, 4, 8, 16, 60, 300, 3000}[std::min(notch, instant - 1)]; }
    int interval() const { return isInstant() ? 0 : std::max(1000 / perSecond(), 16); }
    int perTick() const { return isInstant() ? std::numeric_limits<int>::max() : std::max(perSecond() / 60, 1); }
};

/// Moves a session's run along in time, and is its debugger.
class Playback : public QObject {
    Q_OBJECT
public:
    enum class Pace : std::uint8_t { Timed, Paused, AtOnce, Brisk };

    explicit Playback(PlaySession& session);

    /// Begins a Run or Drive move. Throws for a refusal.
    void start(const Move& move, Pace pace);
    /// Running, or still being worked out.
    bool isBusy() const { return m_session.isRunning() || m_preparing.isBusy(); }
    void requireIdle() const;
    bool isPaused() const { return m_session.isRunning() && !m_timer.isActive(); }
    void pause();
    void resume();
    void step();
    void stepBack();
    /// During the run or after it.
    void seek(int position);
    void stop();

    void setSpeed(Speed speed);
    /// Has even an instant run tell of each command, for a log.
    void setAnnouncesEveryStep(bool tells) { m_announcesEveryStep = tells; }
    const QSet<int>& breakpoints() const { return m_breakpoints; }
    void toggleBreakpoint(int row);

signals:
    void stateChanged();
    void failed(const QString& message);

private:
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
