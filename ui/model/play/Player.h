#pragma once

#include "ui/model/bots/LiveBot.h"
#include "ui/model/play/Playback.h"
#include "ui/model/settings/Settings.h"

#include <utility>

namespace mw {

/// A session, and whoever drives it just now: the player, a replay or an external bot. A refusal throws an Error.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(const Settings& settings);

    void load(const Level& level, const Program& queue);
    PlaySession& session() { return m_session; }
    const PlaySession& session() const { return m_session; }
    const Game& game() const { return m_session.game(); }

    /// The one that is on show.
    Transport& transport() { return m_watched ? *m_watched : m_playback; }
    const Transport& transport() const { return m_watched ? std::as_const(*m_watched) : m_playback; }
    /// The player's own.
    Playback& playback() { return m_playback; }
    /// Null unless an external bot is on show.
    LiveBot* bot() const { return qobject_cast<LiveBot*>(m_watched.get()); }
    bool isWatching() const { return m_watched != nullptr; }
    bool isLocked() const { return isWatching() || m_playback.isBusy(); }
    bool isDirect() const { return m_settings.has(Option::Direct) && !game().level().needsOneRun(); }

    /// These are the player's own moves, which what is on show may refuse.
    void edit(const Splice& splice, Help help = Help::None);
    void perform(Move::Kind kind, int number = 0);
    void placeBot(QPoint cell);
    void guess(QPoint cell);
    void drive(const Program& lines, Help help, Playback::Pace pace);

    void playOrPause();
    void stop();

    void watch(const Recording& recording);
    void runBot(const BotSetup& setup);
    /// Ends whatever is on show, and gives the maze to the player.
    void takeOver();

signals:
    void changed();
    void stopped();
    void message(const QString& text);

private:
    void adopt(Transport& transport);
    void show(std::unique_ptr<Transport> watched);

    const Settings& m_settings;
    PlaySession m_session;
    Playback m_playback{m_session};
    std::unique_ptr<Transport> m_watched;
};

} // namespace mw
