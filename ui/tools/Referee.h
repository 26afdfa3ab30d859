#pragma once

#include "core/solver/Solver.h"
#include "ui/tools/Player.h"

#include <QPointer>

namespace mw {

/// Knows the level's par, judges wins, and keeps the player's progress and unfinished queue.
class Referee : public QObject {
    Q_OBJECT
public:
    Referee(Player& player, Preferences& preferences);

    /// Starts the level afresh, with this queue or the one that was left unfinished.
    void begin(const Level& level, const std::optional<Program>& queue);
    /// Stores the queue, and any win that still waits for par.
    void keep();
    /// For a level that was edited after it was played.
    void keepQueueFor(const Level& edited);
    QString parText() const;

signals:
    void changed();
    void won(const QString& verdict);
    void ghostFound(const QList<QPoint>& path);

private:
    struct Win {
        Achievement achievement; ///< Without its stars and its program's text.
        Program program;
        Recording replay;
    };

    void findPar(const Level& level);
    bool isSolving() const { return m_solving && m_solving->isBusy(); }
    void keepQueue();
    void noteWin();
    void judge();
    void findGhost();

    Player& m_player;
    Preferences& m_preferences;
    QString m_id;
    Solution m_par;
    /// It outlives its level where a win waits for it.
    QPointer<Job> m_solving;
    Job m_ghosting;
    QTimer m_keeping;
    bool m_queueChanged = false;
    std::optional<Win> m_win; ///< Until par is known.
    bool m_ghostSought = false;
};

} // namespace mw
