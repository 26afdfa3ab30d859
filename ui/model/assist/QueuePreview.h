#pragma once

#include "core/language/Trail.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/play/PlaySession.h"

#include <QTimer>

namespace mw {

/// Works out where the queue leads after each change: at once where that is quick, and otherwise on a worker.
class QueuePreview : public QObject {
    Q_OBJECT

public:
    explicit QueuePreview(const PlaySession& session);

    /// Nothing while it is being worked out, or where the queue cannot run.
    const std::optional<Trail>& trail() const { return m_trail; }

signals:
    void changed();

private:
    void renew();
    void traceOnWorker();

    const PlaySession& m_session;
    std::optional<Trail> m_trail;
    Job m_tracing;
    QTimer m_delay;
};

} // namespace mw
