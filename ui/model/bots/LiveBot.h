#pragma once

#include "core/protocol/BotRun.h"
#include "ui/model/bots/BotLink.h"
#include "ui/model/bots/BotSetup.h"
#include "ui/model/play/Playback.h"

#include <QSocketNotifier>

namespace mw {

/// An external bot in the window, or the replay of one. It is served in short slices, at the speed that is asked for.
class LiveBot : public QObject {
    Q_OBJECT
public:
    /// Builds the bot if need be, and starts it, once the event loop turns.
    LiveBot(const Level& level, BotSetup setup);
    explicit LiveBot(const Recording& recording);

    const BotRun& run() const { return m_run; }
    bool isAlive() const { return m_link != nullptr; }
    bool isPlaying() const { return m_playing; }
    const QString& status() const { return m_status; }
    const QString& log() const { return m_log; }

    void play();
    void pause();
    void step();
    void seek(int position);
    void pressReset();
    void stop() { finish(tr("Stopped.")); }
    void setSpeed(Speed speed) { m_speed = speed; }

signals:
    void changed();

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
    std::array<std::unique_ptr<QSocketNotifier>, 2> m_notifiers;
    QTimer m_pace;
    QTimer m_watchdog;
    QTimer m_redraw;
    Speed m_speed;
    int m_actionsDue = 0;
    bool m_playing = true;
    bool m_building = false;
    QString m_status;
    QString m_log;
};

} // namespace mw
