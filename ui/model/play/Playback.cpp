#include "ui/model/play/Playback.h"

#include "ui/model/play/RunPreparation.h"

namespace mw {

Playback::Playback(PlaySession& session) : m_session(session)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
    connect(&m_preparing, &Job::busyChanged, this, &Playback::changed);
    connect(&m_preparing, &Job::failed, this, &Playback::failed);
    connect(&session, &PlaySession::queueChanged, this, &Playback::shiftBreakpoints);
    connect(&session, &PlaySession::changed, this, [this] {
        m_preparing.cancel(); // It began from a game that is no more.
        if (!m_session.isRunning())
            m_timer.stop();
    });
}

void Playback::requireIdle() const
{
    if (isBusy())
        throw Error(tr("The bot is running. Stop it first."));
}

void Playback::start(const Move& move, Pace pace)
{
    requireIdle();
    const auto beginRun = [this, move, pace](PreparedRun prepared) { begin(move, std::move(prepared), pace); };
    if (auto prepared = prepareRunSoon(m_session.game(), move, m_preparing, beginRun))
        beginRun(std::move(*prepared));
}

void Playback::begin(const Move& move, PreparedRun prepared, Pace pace)
{
    m_brisk = pace == Pace::Brisk;
    m_endlessTicks = 0;
    m_session.perform(move, std::move(prepared));
    const Run& run = *m_session.run()->run;
    if (pace == Pace::AtOnce) {
        moveTo(run.length());
        return stop();
    }
    if (pace == Pace::Paused ||
        (move.kind == Move::Kind::Run && !run.atEnd() && m_breakpoints.contains(run.machine().next().row)))
        return pause();
    resume();
}

void Playback::play()
{
    if (m_session.isRunning())
        return resume();
    m_session.game().checkRunnable({});
    if (m_session.game().queue().isEmpty())
        throw Error(tr("The list is empty. Add a command first."));
    start({Move::Kind::Run}, Pace::Timed);
}

void Playback::yieldToPlayer()
{
    if (m_session.isRunning() && m_session.run()->direct)
        stop();
    requireIdle();
}

void Playback::handOver()
{
    const bool runsQueue = m_session.isRunning() && !m_session.run()->direct;
    const int historyIndex = m_session.history().index();
    stop();
    if (runsQueue && !m_session.game().isWon() && m_session.history().index() > historyIndex)
        m_session.perform({Move::Kind::Undo});
}

void Playback::pause()
{
    m_timer.stop();
    emit changed();
}

void Playback::resume()
{
    m_timer.start(speed().interval());
    emit changed();
    tick();
}

void Playback::tick()
{
    const PreparedRun& shown = *m_session.run();
    const Run& run = *shown.run;
    const bool watching = !shown.direct && !m_breakpoints.isEmpty();
    const bool endless = run.outcome() == Outcome::Endless;
    // An endless run is shown for a few seconds, which is enough to see it go round.
    if (run.atEnd() || (endless && !watching && ++m_endlessTicks * speed().interval() > 6000))
        return stop();
    if (speed().isInstant() && !watching && (!m_announcesEveryStep || endless)) {
        moveTo(run.length());
        return stop();
    }

    World world = run.world();
    Machine machine = run.machine();
    constexpr int mostSteps = 200'000;
    const int last = std::min(run.length(), run.position() + mostSteps);
    const int lastAnnounced =
        m_announcesEveryStep || !speed().isInstant() ? run.position() + PlaySession::mostStepsAnnounced : last;
    bool atBreakpoint = false;
    while (machine.steps() < last && machine.commands() - run.machine().commands() < speed().perTick() &&
           !atBreakpoint) {
        // A long calculation goes by quickly, up to the next command.
        const bool isCalculating =
            machine.commands() == run.machine().commands() && machine.next().code != Instruction::Act;
        if (machine.steps() >= lastAnnounced && !isCalculating)
            break;
        machine.runTo(world, machine.steps() + 1);
        atBreakpoint = watching && !machine.outcome() && m_breakpoints.contains(machine.next().row);
    }
    moveTo(machine.steps());
    if (atBreakpoint)
        pause();
}

void Playback::step()
{
    if (m_session.showsRun() && !m_session.isRunning() && position() < length())
        return seek(position() + 1);
    if (!m_session.isRunning() && !m_session.game().queue().isEmpty())
        start({Move::Kind::Run}, Pace::Paused);
    if (!m_session.isRunning())
        return;
    const Run& run = *m_session.run()->run;
    if (run.atEnd())
        return stop();
    seek(run.position() + 1);
}

void Playback::seek(int position)
{
    position = std::clamp(position, 0, length());
    if (!m_session.isRunning())
        return m_session.review(position);
    pause();
    moveTo(position);
}

void Playback::stop()
{
    m_preparing.cancel();
    m_timer.stop();
    if (m_session.isRunning())
        m_session.perform({Move::Kind::End});
    emit changed();
}

void Playback::setSpeed(Speed speed)
{
    m_speed = speed;
    m_timer.setInterval(this->speed().interval());
}

void Playback::toggleBreakpoint(int row)
{
    if (!m_breakpoints.remove(row))
        m_breakpoints.insert(row);
    emit changed();
}

void Playback::shiftBreakpoints(const Splice& splice)
{
    const int added = static_cast<int>(splice.inserted.size());
    QSet<int> shifted;
    for (const int row : std::as_const(m_breakpoints)) {
        if (row >= splice.at + splice.removed)
            shifted.insert(row + added - splice.removed);
        else if (row < splice.at + added)
            shifted.insert(row);
    }
    m_breakpoints = shifted;
}

} // namespace mw
