#pragma once

#include "ui/model/jobs/Job.h"
#include "ui/model/play/Player.h"

#include <QTimer>

namespace mw {

/// Notices, on a worker, when the player has made the level impossible to win.
class LossWatcher : public QObject {
    Q_OBJECT

public:
    explicit LossWatcher(Player& player);

    /// These are for after `lost`, and hold until the world next changes.
    int stepsToUndo() const;
    void undoToWinnable();

signals:
    void lost();

private:
    void watch();
    void judge();
    void findWayBack();

    Player& m_player;
    QTimer m_pause; ///< While keys follow each other quickly, no worker takes a snapshot.
    Job m_job;
    std::pair<BotState, CellsHash> m_watched;
    int m_winnableIndex = 0; ///< In the history.
};

} // namespace mw
