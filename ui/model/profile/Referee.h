#pragma once

#include "core/solver/Solver.h"
#include "core/teaching/LevelVersions.h"
#include "ui/model/play/Player.h"
#include "ui/model/profile/Profile.h"
#include "ui/model/profile/QueueKeeper.h"
#include "ui/model/profile/Verdict.h"
#include "ui/model/profile/Wins.h"

#include <QPointer>

namespace mw {

/// Knows the level's par, judges wins, and has the player's work kept.
class Referee : public QObject {
    Q_OBJECT

public:
    Referee(Player& player, const Settings& settings, Profile& profile);

    /// Starts the level afresh, with this queue or the one that was left unfinished. The level bears its set's name
    /// for it. A very long stored queue is read on a worker, and comes with `queuesArrived`.
    void begin(const Level& level, const LevelOrigin& origin, const std::optional<Program>& queue);

    /// Stores the queue, and any win that still waits for par. Gives the cause where the queue cannot be stored.
    std::optional<QString> keep();
    /// Gives what waits, on any thread, until `keep` has little left to do.
    std::function<void()> beginKeeping();

    /// Whether the queue was brought over from an earlier version of the level.
    bool levelHasChanged() const { return m_levelHasChanged; }
    /// Whether another window, or another version of the level, left a different queue.
    bool hasOtherQueue() const { return !m_otherQueues.isEmpty(); }
    /// Starts afresh with that one. The present one stays stored.
    void switchToOtherQueue();
    void deleteOtherQueue();

    QString parText() const;
    void noteEffort(const Effort& effort);
    /// Whether the player has ever won this level, or another version of it.
    bool wasWon() const { return m_wasWon; }

signals:
    void changed();
    void queuesArrived();
    void won(const mw::Verdict& verdict);
    void ghostFound(const QList<QPoint>& path);

private:
    void loadStarter();
    void carryOver(const Program& queue);
    void loadStored();
    void takeLateQueues(const QList<StoredQueue>& queues);
    void loadNewest();
    void load(const Program& queue, bool assisted, const StoredQueue& stored);
    void recallHelp(const Progress& progress, const QStringList& ids);
    void findPar();
    void setPar(const Solution& par);
    bool isSolving() const { return m_solving && m_solving->isBusy(); }
    void noteWin();
    void judge();
    void findGhost();

    Player& m_player;
    const Settings& m_settings;
    Profile& m_profile;
    QueueKeeper m_keeper;
    QString m_id;
    Level m_level;
    LevelOrigin m_origin;
    QList<StoredQueue> m_otherQueues;
    bool m_levelHasChanged = false;
    bool m_wasWon = false;
    bool m_hadHelp = false;  ///< Since the level was first opened. It makes the first win an assisted one.
    bool m_isListed = false; ///< Among the player's LevelVersions.
    Solution m_par;
    /// It outlives its level where a win waits for it.
    QPointer<Job> m_solving;
    std::unique_ptr<QObject> m_reading; ///< A stored queue that arrives after this has gone is dropped.
    Job m_ghosting;
    std::optional<Win> m_win; ///< Until par is known.

    bool m_ghostSought = false;
};

} // namespace mw
