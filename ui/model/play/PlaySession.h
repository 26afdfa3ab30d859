#pragma once

#include "core/formats/Recording.h"
#include "ui/model/play/Footsteps.h"

#include <QElapsedTimer>
#include <QUndoStack>

namespace mw {

/// A run that is worked out and ready to be shown.
struct PreparedRun {
    std::shared_ptr<Run> run;
    Program program;
    int maze = 0;
    bool direct = false;
    Help help = Help::None;
    QList<Footstep> footsteps;
};

/// Works out a Run or Drive move, on the first maze that the program fails. Gives nothing where the task was stopped.
std::optional<PreparedRun> prepareRun(const Game& game, const Move& move, const Task& task = {});

/// A game with its history. Every kind of input reaches it as a Move, and it keeps them all, so any play can be
/// replayed.
class PlaySession : public QObject {
    Q_OBJECT
public:
    static constexpr int mostStepsAnnounced = 2000; ///< A longer seek is a jump, and tells of no single command.

    explicit PlaySession(Level level = {}, Program queue = {});
    ~PlaySession() override;
    void reset(Level level, Program queue);

    /// Throws an Error for a refusal, and then nothing has changed.
    void perform(const Move& move, std::optional<PreparedRun> prepared = {});

    const Game& game() const { return m_game; }
    QUndoStack& history() { return m_history; }
    bool isRunning() const { return m_running; }
    /// The run under way or, until something else happens, the one that has just ended.
    const PreparedRun* run() const { return m_run ? &*m_run : nullptr; }
    /// Looks back into the run that has ended. It is no move, and any move ends it.
    void review(int position);
    bool showsRun() const { return m_running || m_reviewing; }
    /// What is on show.
    const World& world() const { return showsRun() ? m_run->run->world() : m_game.world(); }
    Help help() const { return std::max(m_game.tally().help, m_hinted ? Help::Assisted : Help::None); }

    /// The last run's end or, if something has happened since, the game as it stands.
    RunReport report() const;
    /// The blocks of the program that ran last.
    int blocksRun() const { return m_blocksRun; }
    /// One program for the play so far: the program that ran, or the commands of all runs that led here.
    Program programSoFar() const;
    /// Where the bot stood after each command that was not taken back.
    QList<QPoint> pathSoFar() const;

    /// The history up to now, oldest first; without `withQueue`, as if the queue had always been empty.
    QList<GameChange> changesSoFar(bool withQueue) const;

    /// The lines that the player queued or drove from that place in the history on. The queue's next line was then to
    /// go in that row.
    Program linesEnteredSince(int historyIndex, int row) const;

    int moveCount() const { return static_cast<int>(m_journal.moves.size()); }
    /// The moves before `first` happen at once, as its first tick begins.
    Recording recording(int first = 0) const;
    Ending ending() const;

signals:
    void wasReset();
    void queueChanged(const mw::Splice& splice);
    /// These lines were added by a move, not by undo or redo.
    void queued(const mw::Program& lines);
    void restarted();
    void runBegan();
    void executed(const mw::StepEvent& event);
    void runEnded(mw::Outcome outcome, bool returned);
    /// `command` is empty unless the step queued or ran exactly one.
    void undone(const QString& command);
    void redone(const QString& command);
    /// After all else that a move, an undo or a review brought about.
    void changed();

private:
    class Step;

    void edit(const Move& move);
    void begin(const Move& move, std::optional<PreparedRun> prepared);
    void seek(int target);
    void end();
    void push(Step* step);
    void travel(const Step& step, bool forwards);
    void note(Move move);
    void forgetRun();
    QList<const Step*> runsSoFar() const;

    Game m_game;
    std::optional<PreparedRun> m_run;
    std::optional<RunReport> m_lastEnd;
    int m_blocksRun = 0;
    bool m_running = false;
    bool m_reviewing = false;
    bool m_pushing = false;
    bool m_hinted = false;
    Recording m_journal;
    QElapsedTimer m_clock;
    QUndoStack m_history;
};

/// Plays a recording to its end. Throws, naming the move, where the game refuses one.
void playRecording(PlaySession& session, const Recording& recording, const Task& task = {});

} // namespace mw
