#pragma once

#include "core/protocol/BotRun.h"
#include "ui/model/bots/BotLink.h"
#include "ui/model/bots/BotLog.h"
#include "ui/model/bots/BotSetup.h"
#include "ui/model/transport/Transport.h"

#include <QTimer>

namespace mw {

/// An external bot in the window, or the replay of one. It is served in short slices, at the speed that is asked for.
class LiveBot : public Transport {
    Q_OBJECT
public:
    /// Builds the bot if need be, and starts it, once the event loop turns.
    LiveBot(const Level& level, BotSetup setup);
    explicit LiveBot(const Recording& recording);

    const BotRun& run() const { return m_run; }
    bool isAlive() const { return m_link != nullptr; }

    const QString& status() const { return m_status; }
    const BotLog& log() const { return m_log; }
    /// Where the maze would mislead a bot that was written for mms; else empty.
    QString warning() const { return m_run.latest().asksItsWay() || m_run.length() == 0 ? QString() : m_warning; }

    void pressReset();
    bool isReplay() const { return m_setup.command.isEmpty(); }

    bool isPlaying() const override { return m_playing; }
    void play() override;
    void pause() override;
    void step() override;
    void stop() override { finish(tr("Stopped.")); }
    bool isOver() const override { return !isAlive(); }
    void setSpeed(Speed speed) override { m_speed = speed; }
    int position() const override { return m_run.position(); }
    int length() const override { return m_run.length(); }
    void seek(int position) override;
    const World& world() const override { return m_run.shown().mouse().world(); }
    Recording recording() const override { return m_run.recording(); }
    void yieldToPlayer() override { throw Error(tr("An external bot has the maze. Stop it to play.")); }
    /// It has a world of its own, and leaves the session as it was.
    void handOver() override {}

private:
    void launch(bool building);
    void tick();
    void serve();
    void listen(bool listening);
    void finish(const QString& status);
    void conclude(const BotLink::Verdict& verdict);

    BotRun m_run;
    BotSetup m_setup;
    std::unique_ptr<BotLink> m_link;

    QTimer m_pace;
    QTimer m_watchdog;
    QTimer m_redraw;
    Speed m_speed;
    int m_actionsDue = 0;
    bool m_playing = true;
    bool m_building = false;
    QString m_status;
    QString m_warning;
    BotLog m_log;
};

} // namespace mw
