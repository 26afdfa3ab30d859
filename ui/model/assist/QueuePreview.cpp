#include "ui/model/assist/QueuePreview.h"

#include "core/play/Hint.h"

namespace mw {

QueuePreview::QueuePreview(const PlaySession& session) : m_session(session)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &QueuePreview::traceOnWorker);
    connect(&session, &PlaySession::changed, this, &QueuePreview::renew);
}

void QueuePreview::renew()
{
    constexpr int quickSteps = 5000;
    m_tracing.cancel();
    m_delay.stop();
    m_trail.reset();
    if (m_session.isRunning())
        return;
    const bool isShort = m_session.game().queue().size() <= quickSteps;
    if (isShort)
        m_trail = trailOf(m_session.game(), quickSteps);
    if (!isShort || (m_trail && !m_trail->whole))
        m_delay.start();
}

void QueuePreview::traceOnWorker()
{
    m_tracing.start([game = m_session.game()](const Task&) { return trailOf(game, longestTraceSteps); },
                    [this](std::optional<Trail> trail) {
                        m_trail = std::move(trail);
                        emit changed();
                    });
}

} // namespace mw
