#pragma once

#include "core/level/Level.h"
#include "core/teaching/LevelVersions.h"
#include "core/teaching/StoredQueues.h"
#include "ui/model/play/PlaySession.h"
#include "ui/model/profile/Profile.h"

#include <QTimer>

namespace mw {

/// Keeps a session's queue in the player's folder, within two seconds of each change.
class QueueKeeper : public QObject {
    Q_OBJECT

public:
    QueueKeeper(const PlaySession& session, Profile& profile);

    /// From now on, and until the session is next reset, its queue is that level's. `stored` is where it came from.
    void follow(const QString& id, const Level& level, const LevelOrigin& origin, const StoredQueue& stored);
    /// While a replay drives the session, its queue is not the player's.
    void setPaused(bool paused) { m_paused = paused; }
    /// Stores the queue now, and gives the cause where that fails.
    std::optional<QString> flush();
    /// Begins to store it, and gives what waits for that on any thread.
    std::function<void()> beginFlush();

private:
    void noteChange();
    void storeOnWorker();

    const PlaySession& m_session;
    Profile& m_profile;
    QString m_id;
    Level m_level;
    LevelOrigin m_origin;
    bool m_changed = false;
    bool m_assisted = false;
    bool m_paused = false;
    QTimer m_timer;

    /// These two are the worker's while it runs.
    StoredQueue m_stored;
    std::optional<QString> m_failure;
    QThreadPool m_worker;
};

} // namespace mw
