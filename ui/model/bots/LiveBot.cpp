#include "ui/model/bots/LiveBot.h"

#include "core/contest/ContestRules.h"
#include "ui/model/bots/CommandLine.h"

#include <QDeadlineTimer>

namespace mw {

using namespace std::chrono_literals;

LiveBot::LiveBot(const Recording& recording) : m_run(recording), m_status(tr("Replay of an external bot."))
{
    m_run.seek(0);
    m_pace.setSingleShot(true);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(16);
    connect(&m_pace, &QTimer::timeout, this, &LiveBot::tick);
    connect(&m_watchdog, &QTimer::timeout, this, &LiveBot::serve);
    connect(&m_redraw, &QTimer::timeout, this, &LiveBot::changed);
    m_pace.start(0);
}

LiveBot::LiveBot(const Level& level, BotSetup setup) : LiveBot(Recording{level})
{
    m_setup = std::move(setup);
    m_warning = warningForMmsBots(level);
    m_pace.stop();
    m_status.clear();
    QTimer::singleShot(0, this, [this] {
        if (m_status.isEmpty())
            launch(!m_setup.build.trimmed().isEmpty());
    });
}

void LiveBot::launch(bool building)
{
    m_building = building;
    const auto failure = failureOf([&] {
        m_link = std::make_unique<BotLink>(splitCommand(building ? m_setup.build : m_setup.command), m_setup.folder,
                                           [this](std::string_view line) {
                                               // What it has written so far belongs to the time before this request.
                                               m_log.add(m_run.length(), m_link->takeLog());
                                               if (m_building)
                                                   return Protocol::Answer();
                                               Protocol::Answer answer = m_run.add(line);
                                               m_log.check(m_run.length(), line, answer);
                                               return answer;
                                           });
    });
    if (failure)
        return finish(tr("The bot did not run: %1.").arg(*failure));
    m_actionsDue = 1;
    serve();
}

void LiveBot::listen(bool listening)
{
    const auto wake = [this] {
        listen(false);
        QMetaObject::invokeMethod(this, &LiveBot::serve, Qt::QueuedConnection);
    };
    m_link->wakeWhenReadable(listening ? wake : std::function<void()>());
    if (listening)
        m_watchdog.start(250);
    else
        m_watchdog.stop();
}

void LiveBot::tick()
{
    if (m_run.atEnd()) {
        m_actionsDue = m_speed.perTick();
        if (!m_link)
            pause();
        return serve();
    }
    m_run.seek(m_run.position() + std::min(m_speed.perTick(), m_run.length()));
    m_pace.start(m_speed.interval());
    emit changed();
}

void LiveBot::serve()
{
    if (!m_link || m_actionsDue == 0)
        return;
    listen(false);
    bool isDry = false;
    for (const QDeadlineTimer slice(6ms);
         m_actionsDue > 0 && !m_link->verdict() && !m_run.latest().mouse().hasFallen() && !slice.hasExpired();) {
        if (const auto kind = m_link->serve()) {
            m_actionsDue -= kind == Protocol::Kind::Action ? 1 : 0;
            isDry = false;
        } else if (isDry) {
            break;
        } else {
            isDry = true;
            m_link->receive(1ms);
        }
    }
    m_log.add(m_run.length(), m_link->takeLog());

    if (const auto verdict = m_link->verdict())
        return conclude(*verdict);
    if (m_run.latest().mouse().hasFallen())
        return finish(tr("The bot fell into a pit."));
    if (m_run.isFull())
        return finish(tr("The bot was stopped: its run is too long to keep."));
    if (m_building)
        m_status = tr("Building…");
    else
        m_status = isDry && m_link->silence() > 2s ? tr("The bot is silent: %1.").arg(m_link->explainSilence())
                                                   : tr("%1 is running.").arg(m_setup.name);

    if (m_actionsDue == 0 && m_playing)
        m_pace.start(m_speed.interval());
    else if (isDry)
        listen(true);
    else if (m_actionsDue > 0)
        m_watchdog.start(0);
    if (!m_redraw.isActive())
        m_redraw.start();
}

void LiveBot::conclude(const BotLink::Verdict& verdict)
{
    if (verdict.end != BotEnd::Exited)
        return finish((m_building ? tr("The build failed: %1.") : tr("The bot was stopped: %1.")).arg(verdict.message));
    if (!m_building)
        return finish(m_run.latest().statistics().hasReachedGoal() ? tr("The bot has ended, after reaching the goal.")
                                                                   : tr("The bot has ended without reaching a goal."));

    launch(false);
}

void LiveBot::finish(const QString& status)
{
    m_link.reset();
    m_watchdog.stop();
    m_status = status;
    pause();
}

void LiveBot::play()
{
    if (!m_link && m_run.atEnd())
        m_run.seek(0);
    m_playing = true;
    tick();
}

void LiveBot::pause()
{
    m_playing = false;
    m_pace.stop();
    m_actionsDue = std::min(m_actionsDue, 1);
    emit changed();
}

void LiveBot::step()
{
    if (!m_run.atEnd())
        return seek(m_run.position() + 1);
    pause();
    m_actionsDue = 1;
    serve();
}

void LiveBot::seek(int position)
{
    m_run.seek(std::max(position, 0));
    pause();
}

void LiveBot::pressReset()
{
    m_run.pressReset();
    m_run.seek(m_run.length());
    if (m_link)
        play();
}

} // namespace mw
