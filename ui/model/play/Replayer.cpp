#include "ui/model/play/Replayer.h"

namespace mw {

Replayer::Replayer(PlaySession& session, Recording recording) : m_session(session), m_recording(std::move(recording))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Replayer::catchUp);
    rewind();
}

void Replayer::rewind()
{
    m_next = 0;
    m_tick = 0;
    m_session.reset(m_recording.level, m_recording.queue);
}

void Replayer::play()
{
    if (atEnd())
        rewind();
    m_timer.start();
    seek(m_tick);
}

void Replayer::pause()
{
    m_timer.stop();
    emit changed();
}

void Replayer::setSpeed(Speed speed)
{
    m_speed = speed;
    m_tickAtClockStart = m_tick;
    m_clock.start();
}

void Replayer::catchUp()
{
    const qint64 passed =
        m_clock.elapsed() * ticksPerSecond * m_speed.perSecond() / (qint64{1000} * Speed().perSecond());
    playUpTo(m_speed.isInstant() ? m_recording.lastTick() : m_tickAtClockStart + passed);
}

void Replayer::playUpTo(qint64 tick)
{
    m_tick = static_cast<int>(std::clamp<qint64>(tick, 0, m_recording.lastTick()));
    const auto failure = failureOf([this] {
        while (!atEnd() && m_recording.moves[m_next].tick <= m_tick)
            m_session.perform(m_recording.moves[m_next++]);
    });
    if (failure) {
        emit failed(tr("The replay is damaged at move %1: %2").arg(QString::number(m_next), *failure));
        m_next = m_recording.moves.size();
    }
    if (atEnd())
        m_timer.stop();
    emit changed();
}

void Replayer::seek(int tick)
{
    if (m_next > 0 && m_recording.moves[m_next - 1].tick > tick)
        rewind();
    playUpTo(tick);
    setSpeed(m_speed);
}

void Replayer::step()
{
    m_timer.stop();
    if (!atEnd())
        seek(m_recording.moves[m_next].tick);
}

void Replayer::stepBack()
{
    m_timer.stop();
    if (m_next > 0)
        seek(m_recording.moves[m_next - 1].tick - 1);
}

QString Replayer::positionText(int tick) const
{
    return tr("%1 s").arg(tick / static_cast<double>(ticksPerSecond), 0, 'f', 1);
}

void Replayer::yieldToPlayer()
{
    throw Error(tr("This is a replay. Take over to play on from here."));
}

void Replayer::handOver()
{
    m_timer.stop();
    if (m_session.isRunning())
        m_session.perform({Move::Kind::End});
    // What a replay did was not the player's own work.
    m_session.perform({Move::Kind::Hint});
}

} // namespace mw
