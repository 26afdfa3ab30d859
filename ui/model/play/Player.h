#pragma once

#include "core/language/Trail.h"
#include "ui/model/bots/LiveBot.h"
#include "ui/model/play/Replayer.h"
#include "ui/model/profile/Profile.h"
#include "ui/model/settings/Settings.h"

namespace mw {

/// Play mode: turns each way of driving the bot into moves of one session. A refusal throws an Error.
/// While a replay or an external bot is on show, the transport functions steer that, and all other input is refused.
class Player : public QObject {
    Q_OBJECT
public:
    Player(Settings& settings, const Profile& profile);

    void load(const Level& level, const Program& queue);
    PlaySession& session() { return m_session; }
    const PlaySession& session() const { return m_session; }
    const Game& game() const { return m_session.game(); }
    Playback& playback() { return m_playback; }
    LiveBot* bot() const { return m_bot.get(); }
    Replayer* replayer() const { return m_replayer.get(); }
    bool isWatching() const { return m_bot || m_replayer; }
    bool isLocked() const { return isWatching() || m_playback.isBusy(); }
    bool isDirect() const { return m_settings.has(Option::Direct) && !game().level().maxBlocks; }

    /// The queue or, where that is empty, the play so far.
    Program programToKeep() const { return game().queue().isEmpty() ? m_session.programSoFar() : game().queue(); }

    /// The row after which new lines go; nothing for the end.
    std::optional<int> caret() const { return m_caret; }
    void setCaret(std::optional<int> row);
    /// What a command's key gives: where no move is allowed, up, left and right are `forward` and the turns.
    std::optional<Command> commandFor(Command wanted) const;
    void issue(Command wanted);
    /// Queues the lines, or in direct play acts them out, with any macros that they call.
    void enter(Program lines, Help help = Help::None);
    void edit(const Splice& splice, Help help = Help::None);
    void perform(Move::Kind kind, int number = 0);

    void runOrPause();
    void step();
    void stepBack();
    void stop();
    void seek(int position);
    int position() const;
    int length() const;
    bool isPlaying() const;

    /// Where the queue leads; nothing while that is being worked out, or where it cannot run.
    const std::optional<Trail>& trail() const { return m_trail; }
    /// Finds a route to the cell, to show it or to take it.
    void route(QPoint cell, bool takes);
    const QList<QPoint>& offeredRoute() const { return m_offered; }
    void hint();
    /// With no program, the solver drives.
    void autopilot(const std::optional<Program>& program);

    void watch(const Recording& recording);
    void runBot(const BotSetup& setup);
    /// Ends whatever is on show. The player's own run is taken back, so that its queue stays.
    void takeOver();
    /// Where the recording that is being made began, in the session's moves.
    std::optional<int> recordingFrom;
    bool isRecordingMacro() const { return m_macro.has_value(); }
    /// Begins to record a macro, or ends that and gives the commands that were not undone.
    std::optional<Program> toggleMacro();

signals:
    void changed();
    void caretChanged();
    void message(const QString& text);

private:
    void prepareForInput();
    void drive(const Program& lines, Help help, Playback::Pace pace);
    Program withMacros(const Program& lines, const Program& queue) const;
    void trace();
    void applySpeed();
    void adopt(std::unique_ptr<LiveBot> bot);
    const World& worldAhead() const;

    Settings& m_settings;
    const Profile& m_profile;
    PlaySession m_session;
    Playback m_playback{m_session};
    std::unique_ptr<Replayer> m_replayer;
    std::unique_ptr<LiveBot> m_bot;
    std::optional<int> m_caret;
    struct MacroStart {
        int historyIndex;
        int row;
    };
    std::optional<MacroStart> m_macro;
    std::optional<Trail> m_trail;
    QList<QPoint> m_offered;
    Job m_tracing;
    Job m_offering;
    Job m_searching;
    QTimer m_traceDelay;
};

} // namespace mw
