#pragma once

#include "ui/model/settings/Settings.h"
#include "ui/model/sound/Sound.h"

#include <QDeadlineTimer>
#include <QMutex>
#include <QThreadPool>
#include <QWaitCondition>

namespace mw {

/// Plays sounds on a worker. The device is open only while they follow each other, since an open one keeps waking the
/// process. Without a device, nothing happens.
class Speaker {
public:
    explicit Speaker(const Settings& settings);
    ~Speaker();

    void play(Sound sound);

private:
    void serve();
    /// Nothing once it has been quiet for a while. The worker then counts as asleep.
    std::optional<Sound> awaitSound();

    const Settings& m_settings;
    QMutex m_guard;
    QWaitCondition m_news;
    std::optional<Sound> m_waiting;
    bool m_isAwake = false;
    bool m_isClosing = false;
    QDeadlineTimer m_nextTry{0}; ///< After no device was found.
    QThreadPool m_worker;
};

} // namespace mw
