#include "ui/model/profile/QueueKeeper.h"

namespace mw {

QueueKeeper::QueueKeeper(const PlaySession& session, Profile& profile) : m_session(session), m_profile(profile)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(1500);
    connect(&m_timer, &QTimer::timeout, this, &QueueKeeper::storeOnWorker);
    connect(&session, &PlaySession::queueChanged, this, &QueueKeeper::noteChange);
    connect(&session, &PlaySession::changed, this, [this] {
        if (m_assisted != (m_session.help() != Help::None))
            noteChange();
    });
    connect(&session, &PlaySession::wasReset, this, [this] { follow(m_id, m_level, m_origin, {}); });
    // What is on show was the last player's, and has been stored for them.
    connect(&profile, &Profile::playerChanged, this,
            [this] { follow(m_id, m_level, m_origin, {.lines = m_session.game().queue()}); });
}

void QueueKeeper::follow(const QString& id, const Level& level, const LevelOrigin& origin, const StoredQueue& stored)
{
    m_worker.waitForDone();
    m_timer.stop();
    m_id = id;
    m_level = level;
    m_origin = origin;
    m_stored = stored;
    m_failure.reset();
    m_assisted = stored.assisted;
    m_changed = false;
    m_stored.lines = {};
    if (m_session.game().queue() != stored.lines)
        noteChange();
}

void QueueKeeper::noteChange()
{
    m_changed = !m_paused;
    m_assisted = m_session.help() != Help::None;
    // Starting it again with each change would put it off for as long as the typing goes on.
    if (m_changed && !m_timer.isActive())
        m_timer.start();
}

void QueueKeeper::storeOnWorker()
{
    m_timer.stop();
    if (!m_changed || m_paused || m_id.isEmpty())
        return;
    m_changed = false;
    m_worker.clear();
    m_worker.start([this, progress = m_profile.progress(), lines = m_session.game().queue(), assisted = m_assisted] {
        m_stored.lines = lines;
        m_stored.assisted = assisted;
        const auto store = [&] {
            storeQueue(progress, m_id, m_stored);
            if (!lines.isEmpty())
                LevelVersions(progress).note(m_id, m_level, m_origin);
        };
        const auto failure = failureOf([&] { withinMemory(store); });
        m_stored.lines = {}; // While they are shared, the next edit would have to copy them all.
        if (failure && !m_failure)
            m_profile.report(tr("Your program was not stored. %1").arg(*failure));
        m_failure = failure;
    });
}

std::function<void()> QueueKeeper::beginFlush()
{
    storeOnWorker();
    return [this] { m_worker.waitForDone(); };
}

std::optional<QString> QueueKeeper::flush()
{
    m_worker.waitForDone();
    // Another window that had the same queue may have run it, and so removed it.
    const bool wasRemoved = !m_stored.stem.isEmpty() && !isStored(m_profile.progress(), m_stored);
    m_changed = m_changed || m_failure || wasRemoved;
    storeOnWorker();
    m_worker.waitForDone();
    return m_failure;
}

} // namespace mw
