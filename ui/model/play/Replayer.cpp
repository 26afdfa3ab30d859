#include "ui/model/play/Replayer.h"

#include "ui/model/play/RunPreparation.h"

namespace mw {

Replayer::Replayer(PlaySession& session, Recording recording) : m_session(session), m_recording(std::move(recording))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Replayer::catchUp);
    connect(&m_preparing, &Job::failed, this, &Replayer::giveUp);
    connect(&session, &PlaySession::changed, &m_preparing, &Job::cancel); // It began from a game that is no more.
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
    if (m_preparing.isBusy())
        return;
    const qint64 passed =
        m_clock.elapsed() * ticksPerSecond * m_speed.perSecond() / (qint64{1000} * Speed().perSecond());
    playUpTo(m_speed.isInstant() ? m_recording.lastTick() : m_tickAtClockStart + passed);
}

void Replayer::playUpTo(qint64 tick, std::optional<PreparedRun> prepared)
{
    m_tick = static_cast<int>(std::clamp<qint64>(tick, 0, m_recording.lastTick()));
    const auto failure = failureOf([&] {
        while (!atEnd() && !m_preparing.isBusy() && m_recording.moves[m_next].tick <= m_tick)
            performNext(std::exchange(prepared, {}));
    });
    if (failure)
        return giveUp(*failure);
    if (atEnd())
        m_timer.stop();
    emit changed();
}

void Replayer::performNext(std::optional<PreparedRun> prepared)
{
    const Move& move = m_recording.moves[m_next];
    if (!prepared && (move.kind == Move::Kind::Run || move.kind == Move::Kind::Drive)) {
        prepared = prepareRunSoon(m_session.game(), move, m_preparing, [this](PreparedRun late) {
            playUpTo(m_tick, std::move(late));
            setSpeed(m_speed);
        });
        if (!prepared)
            return;
    }
    if (!isNextOvertaken())
        m_session.perform(move, std::move(prepared));
    ++m_next;
}

/// Whether it is a seek that a long jump follows at once. To make each would go through the whole run.
bool Replayer::isNextOvertaken() const
{
    if (m_next + 1 == m_recording.moves.size() || !m_session.isRunning())
        return false;
    const Move& move = m_recording.moves[m_next];
    const Move& after = m_recording.moves[m_next + 1];
    return move.kind == Move::Kind::Seek && after.kind == move.kind && after.tick <= m_tick &&
           after.number - move.number > PlaySession::mostStepsAnnounced;
}

void Replayer::giveUp(const QString& cause)
{
    emit failed(tr("The replay is damaged at move %1: %2").arg(QString::number(m_next + 1), cause));
    m_next = m_recording.moves.size();
    pause();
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
