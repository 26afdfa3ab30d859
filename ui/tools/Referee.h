#pragma once

#include "core/solver/Solver.h"
#include "ui/tools/Player.h"

namespace mw {

/// Knows the level's par, judges wins, and keeps the player's progress and unfinished queue.
class Referee : public QObject {
    Q_OBJECT
public:
    Referee(Player& player, Preferences& preferences);

    /// Starts the level afresh, with this queue or the one that was left unfinished.
    void begin(const Level& level, const std::optional<Program>& queue);
    void keepQueue();
    QString parText() const;

signals:
    void changed();
    void won(const QString& verdict);
    void ghostFound(const QList<QPoint>& path);

private:
    void judge();
    void findGhost();

    Player& m_player;
    Preferences& m_preferences;
    QString m_id;
    Solution m_par;
    Job m_solving;
    Job m_ghosting;
    QTimer m_keeping;
    bool m_queueChanged = false;
    bool m_winWaits = false;
    bool m_ghostSought = false;
};

} // namespace mw
