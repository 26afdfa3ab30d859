#include "ui/model/sound/Speaker.h"

#include "ui/model/sound/AudioDevice.h"

namespace mw {

Speaker::Speaker(const Settings& settings) : m_settings(settings)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(0);
}

Speaker::~Speaker()
{
    const QMutexLocker locker(&m_guard);
    m_isClosing = true;
    m_news.wakeAll();
}

void Speaker::play(Sound sound)
{
    const QMutexLocker locker(&m_guard);
    if (!m_settings.has(Option::Sound) || !m_nextTry.hasExpired())
        return;
    m_waiting = sound;
    m_news.wakeAll();
    if (!m_isAwake)
        m_worker.start([this] { serve(); });
    m_isAwake = true;
}

void Speaker::serve()
{
    AudioDevice device;
    if (!device.isOpen()) {
        const QMutexLocker locker(&m_guard);
        m_nextTry.setRemainingTime(std::chrono::minutes(1));
        m_isAwake = false;
        return;
    }
    while (const std::optional<Sound> sound = awaitSound())
        device.play(samplesOf(*sound));
}

std::optional<Sound> Speaker::awaitSound()
{
    const QDeadlineTimer quiet(std::chrono::milliseconds(1500)); // Longer than any sound.
    const QMutexLocker locker(&m_guard);
    while (!m_waiting && !m_isClosing && !quiet.hasExpired())
        m_news.wait(&m_guard, quiet);
    m_isAwake = m_waiting && !m_isClosing;
    const std::optional<Sound> sound = m_isAwake ? m_waiting : std::nullopt;
    m_waiting.reset();
    return sound;
}

} // namespace mw
