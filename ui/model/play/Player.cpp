#include "ui/model/play/Player.h"

#include "core/language/Faults.h"
#include "core/language/Macros.h"
#include "core/language/Trail.h"
#include "core/play/Hint.h"
#include "core/solver/Solver.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QMap>

namespace mw {
namespace {

using namespace std::chrono_literals;

constexpr int quickTraceSteps = 5000;

} // namespace

Player::Player(Settings& settings, const Profile& profile) : m_settings(settings), m_profile(profile)
{
    m_traceDelay.setSingleShot(true);
    connect(&m_traceDelay, &QTimer::timeout, this, [this] {
        m_tracing.start([copy = game()](const Task&) { return trailOf(copy, longestTraceSteps); },
                        [this](std::optional<Trail> trail) {
                            m_trail = std::move(trail);
                            emit changed();
                        });
    });
    connect(&m_session, &PlaySession::changed, this, [this] {
        m_offering.cancel();
        m_searching.cancel();
        m_offered.clear();
        if (m_macro && m_session.history().index() < m_macro->historyIndex)
            m_macro->historyIndex = m_session.history().index();
        if (m_caret && *m_caret >= game().queue().size())
            setCaret({});
        trace();
        emit changed();
    });
    connect(&m_playback, &Playback::stateChanged, this, &Player::changed);
    connect(&m_playback, &Playback::failed, this, &Player::message);
    connect(&settings, &Settings::changed, this, &Player::applySpeed);
    applySpeed();
}

void Player::applySpeed()
{
    m_playback.setSpeed(m_settings.speed());
    if (m_replayer)
        m_replayer->setSpeed(m_settings.speed());
    if (m_bot)
        m_bot->setSpeed(m_settings.speed());
}

void Player::load(const Level& level, const Program& queue)
{
    m_replayer.reset();
    m_bot.reset();
    recordingFrom.reset();
    m_macro.reset();
    m_session.reset(level, queue);
}

void Player::trace()
{
    m_tracing.cancel();
    m_traceDelay.stop();
    m_trail.reset();
    if (m_session.isRunning())
        return;
    const bool isShort = game().queue().size() <= quickTraceSteps;
    if (isShort)
        m_trail = trailOf(game(), quickTraceSteps);
    if (!isShort || (m_trail && !m_trail->whole))
        m_traceDelay.start(150);
}

void Player::setCaret(std::optional<int> row)
{
    if (std::exchange(m_caret, row) != row)
        emit caretChanged();
}

/// A walk or the autopilot gives way to the player; a run of the queue does not.
void Player::prepareForInput()
{
    if (isWatching())
        throw Error(m_bot ? tr("An external bot has the maze. Stop it to play.")
                          : tr("This is a replay. Take over to play on from here."));
    if (m_session.isRunning() && m_session.run()->direct)
        m_playback.stop();
    m_playback.requireIdle();
}

std::optional<Command> Player::commandFor(Command wanted) const
{
    const CommandSet allowed = game().level().commands;
    static const QMap<Command, Command> standIns{{Command::MoveUp, Command::Forward},
                                                 {Command::MoveRight, Command::TurnRight},
                                                 {Command::MoveLeft, Command::TurnLeft}};
    if (!allowed.hasAny(moveCommands))
        wanted = standIns.value(wanted, wanted);
    return allowed.has(wanted) ? std::optional(wanted) : std::nullopt;
}

void Player::issue(Command wanted)
{
    const auto command = commandFor(wanted);
    if (!command)
        throw Error(tr("This level does not allow %1.").arg(commandNames(wanted)));
    enter({Line::of(*command)});
}

Program Player::withMacros(const Program& lines, const Program& queue) const
{
    const bool calls = std::ranges::any_of(lines, [](const Line& line) { return line.kind == LineKind::Call; });
    return calls ? mw::withMacros(lines, queue, m_profile.macros(), game().level()) : lines;
}

void Player::enter(Program lines, Help help)
{
    prepareForInput();
    if (const auto fault = findForbidden(lines, game().level()))
        throw Error(fault->cause);
    const Program& queue = game().queue();
    const int opened = closeOpenBlocks(lines);

    if (isDirect()) {
        drive(withMacros(lines, {}), help,
              lines.size() == 1 && lines.front().kind == LineKind::Command && lines.front().count == 0
                  ? Playback::Pace::AtOnce
                  : Playback::Pace::Brisk);
    } else {
        const Program whole = withMacros(lines, queue);
        if (const auto fault = findForbidden(whole, game().level()))
            throw Error(fault->cause);
        const int at = m_caret ? *m_caret + 1 : static_cast<int>(queue.size());
        Splice splice{at, 0, whole};
        // A `def` stands at the top level.
        if (game().level().controls.has(Control::Def) && whole.size() > lines.size())
            splice = {0, at, whole.first(whole.size() - lines.size()) + queue.first(at) + lines};
        const bool keepsCaret = m_caret || opened > 0;
        edit(splice, help);
        setCaret(keepsCaret ? std::optional(splice.at + static_cast<int>(splice.inserted.size()) - opened - 1)
                            : std::nullopt);
    }
}

std::optional<Program> Player::toggleMacro()
{
    if (!m_macro) {
        m_macro = {m_session.history().index(), m_caret ? *m_caret + 1 : static_cast<int>(game().queue().size())};
        return std::nullopt;
    }
    // A walk is in the history only once it has ended.
    if (m_session.isRunning() && m_session.run()->direct) {
        m_playback.seek(length());
        m_playback.stop();
    }
    const Program body = m_session.linesEnteredSince(m_macro->historyIndex, m_macro->row);
    m_macro.reset();
    return body;
}

void Player::edit(const Splice& splice, Help help)
{
    prepareForInput();
    m_session.perform({.kind = Move::Kind::Edit, .splice = splice, .help = help});
}

void Player::perform(Move::Kind kind, int number)
{
    prepareForInput();
    m_session.perform({kind, number});
}

void Player::drive(const Program& lines, Help help, Playback::Pace pace)
{
    m_playback.start({.kind = Move::Kind::Drive, .splice = {.inserted = lines}, .help = help}, pace);
}

void Player::runOrPause()
{
    if (m_bot)
        return isPlaying() ? m_bot->pause() : m_bot->play();
    if (m_replayer)
        return isPlaying() ? m_replayer->pause() : m_replayer->play();
    if (m_session.isRunning())
        return isPlaying() ? m_playback.pause() : m_playback.resume();
    game().checkRunnable({});
    if (game().queue().isEmpty())
        throw Error(tr("The queue is empty. Queue a command first."));
    m_playback.start({Move::Kind::Run}, Playback::Pace::Timed);
    setCaret({});
}

void Player::step()
{
    if (m_bot)
        return m_bot->step();
    if (m_replayer)
        return m_replayer->step(true);
    if (m_session.showsRun() && !m_session.isRunning() && position() < length())
        return seek(position() + 1);
    if (!m_session.isRunning() && !game().queue().isEmpty())
        m_playback.start({Move::Kind::Run}, Playback::Pace::Paused);
    m_playback.step();
}

void Player::stepBack()
{
    if (m_replayer)
        return m_replayer->step(false);
    seek(position() - 1);
}

void Player::stop()
{
    m_searching.cancel();
    if (m_bot && m_bot->isAlive())
        m_bot->stop();
    else if (m_bot)
        takeOver();
    else if (m_replayer)
        m_replayer->pause();
    else
        m_playback.stop();
}

void Player::seek(int position)
{
    position = std::clamp(position, 0, length());
    if (m_bot)
        m_bot->seek(position);
    else if (m_replayer)
        m_replayer->seek(position);
    else
        m_playback.seek(position);
}

int Player::position() const
{
    return m_bot             ? m_bot->run().position()
           : m_replayer      ? m_replayer->tick()
           : m_session.run() ? m_session.run()->run->position()
                             : 0;
}
int Player::length() const
{
    return m_bot             ? m_bot->run().length()
           : m_replayer      ? m_replayer->recording().lastTick()
           : m_session.run() ? m_session.run()->run->length()
                             : 0;
}
bool Player::isPlaying() const
{
    return m_bot        ? m_bot->isPlaying()
           : m_replayer ? m_replayer->isPlaying()
                        : m_playback.isBusy() && !m_playback.isPaused();
}

const World& Player::worldAhead() const
{
    if (isDirect())
        return game().world();
    game().checkRunnable({});
    if (!m_trail || !m_trail->whole || m_trail->outcome != Outcome::Finished)
        throw Error(m_trail && m_trail->outcome == Outcome::Won
                        ? tr("The queue wins already. Run it.")
                        : tr("The queue leads nowhere that a route could go on from."));
    return m_trail->end;
}

void Player::route(QPoint cell, bool takes)
{
    m_offering.cancel();
    m_offered.clear();
    if (!game().world().grid().contains(cell) ||
        (!takes && (isLocked() || game().level().maxBlocks || !game().whyDraft().isEmpty())))
        return;
    if (game().level().maxBlocks)
        throw Error(tr("In a program level, the route is yours to write."));
    if (takes) {
        prepareForInput();
        game().checkRunnable({});
    }
    const auto search = [world = worldAhead(), commands = game().level().commands, cell, takes](const Task& task) {
        const Solution found = solve(world, commands, limitedTo(takes ? limits::searchTime : 1s, task), cell);
        return std::pair(found, takes ? QList<QPoint>() : traceCommands(world, found.commands).cells);
    };
    (takes ? m_searching : m_offering)
        .start(search, [this, cell, takes](const std::pair<Solution, QList<QPoint>>& found) {
            m_offered = found.second;
            if (takes && !found.first.hasRoute())
                emit message(found.first.status == SearchStatus::Unknown
                                 ? tr("No route was found in time.")
                                 : tr("The bot cannot reach %1.").arg(positionText(cell)));
            if (takes && !found.first.commands.isEmpty()) {
                setCaret({});
                if (const auto failure = failureOf([&] { enter(programOf(found.first.commands), Help::Assisted); }))
                    emit message(*failure);
            }
            emit changed();
        });
}

void Player::hint()
{
    game().checkRunnable(isDirect() ? Program() : game().queue());
    perform(Move::Kind::Hint);
    Game ahead = game();
    if (isDirect())
        ahead.apply(ahead.planEdit({0, static_cast<int>(ahead.queue().size())}, Help::None));
    m_searching.start([ahead, history = m_session.changesSoFar(!isDirect())](
                          const Task& task) { return hintFor(ahead, history, limitedTo(limits::searchTime, task)); },
                      [this](const QString& text) { emit message(text); });
}

void Player::autopilot(const std::optional<Program>& program)
{
    prepareForInput();
    game().checkRunnable({});
    if (program)
        return drive(withMacros(*program, {}), Help::None, Playback::Pace::Timed);
    if (game().level().playedMazes() > 1)
        throw Error(tr("The solver finds a route through one maze. This level needs one program for all of them."));
    m_searching.start([world = game().world(), commands = game().level().commands](
                          const Task& task) { return solve(world, commands, limitedTo(limits::searchTime, task)); },
                      [this](const Solution& found) {
                          if (!found.hasRoute())
                              emit message(tr("The solver found no way to win from here."));
                          else if (const auto failure = failureOf([&] {
                                       drive(programOf(found.commands), Help::Autopilot, Playback::Pace::Timed);
                                   });
                                   failure || m_playback.isBusy())
                              emit message(failure.value_or(tr("Autopilot. Press any command key to take over.")));
                      });
}

void Player::adopt(std::unique_ptr<LiveBot> bot)
{
    m_bot = std::move(bot);
    connect(m_bot.get(), &LiveBot::changed, this, &Player::changed);
    applySpeed();
    emit changed();
}

void Player::watch(const Recording& recording)
{
    if (recording.botRequests)
        return adopt(std::make_unique<LiveBot>(recording));
    m_replayer = std::make_unique<Replayer>(m_session, recording);
    connect(m_replayer.get(), &Replayer::changed, this, &Player::changed);
    connect(m_replayer.get(), &Replayer::failed, this, &Player::message);
    applySpeed();
    emit changed();
    m_replayer->play();
}

void Player::runBot(const BotSetup& setup)
{
    takeOver();
    requirePlayable(game().level());
    adopt(std::make_unique<LiveBot>(game().level().withOnlyMaze(game().maze()), setup));
}

void Player::takeOver()
{
    m_bot.reset();
    const bool runsQueue = !m_replayer && m_session.isRunning() && !m_session.run()->direct;
    const int historyIndex = m_session.history().index();
    m_playback.stop();
    if (runsQueue && !game().isWon() && m_session.history().index() > historyIndex)
        m_session.perform({Move::Kind::Undo});
    // What a replay did was not the player's own work.
    if (std::exchange(m_replayer, nullptr))
        m_session.perform({Move::Kind::Hint});
    emit changed();
}

} // namespace mw
