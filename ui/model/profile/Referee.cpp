#include "ui/model/profile/Referee.h"

#include "core/language/Parser.h"
#include "core/play/Stars.h"
#include "core/solver/KnownRoutes.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw {

Referee::Referee(Player& player, const Settings& settings, Profile& profile)
    : m_player(player), m_settings(settings), m_profile(profile), m_keeper(player.session(), profile)
{
    connect(&profile, &Profile::workWanted, this, &Referee::keep);
    connect(&profile, &Profile::playerChanged, this, [this] { m_reading.reset(); });
    connect(&settings, &Settings::changed, this, &Referee::findGhost);
    connect(&profile, &Profile::helpTaken, this, [this](const QString& id) { m_hadHelp = m_hadHelp || id == m_id; });
    connect(&player, &Player::changed, this, [this] { m_keeper.setPaused(m_player.isWatching() && !m_player.bot()); });
    connect(&player.session(), &PlaySession::runEnded, this, [this](Outcome outcome) {
        if (outcome == Outcome::Won && !m_player.isWatching())
            noteWin();
    });
}

void Referee::begin(const Level& level, const LevelOrigin& origin, const std::optional<Program>& queue)
{
    keep();
    m_id = contentId(level);
    m_level = level;
    m_origin = origin;
    m_par = {};
    m_ghostSought = false;

    const Progress progress = m_profile.progress();
    const QStringList versions = LevelVersions(progress).newerWork(m_id, level, origin);
    m_isListed = false;
    recallHelp(progress, QStringList{m_id} + versions);
    m_levelHasChanged = false;
    if (const auto failure = failureOf([&] { m_levelHasChanged = !queue && copyPrograms(progress, versions, m_id); }))
        m_profile.report(tr("Your program could not be brought over to the changed level. %1").arg(*failure));
    else if (!versions.isEmpty())
        m_profile.changeProgress([versions, id = m_id, level, origin](const Progress& stored) {
            copyEffort(stored, versions, id);
            const bool stillWins = scoreAgain(stored, versions, id, level);
            LevelVersions(stored).note(id, level, origin);
            return stillWins;
        });

    m_reading.reset();
    m_otherQueues.clear();
    if (level.isPrediction()) {
        m_levelHasChanged = false;
        loadStarter();
    } else if (queue) {
        carryOver(*queue);
    } else {
        loadStored();
    }

    if (m_solving && m_solving->parent() == this)
        delete m_solving;
    m_solving = nullptr;
    if (goesByPar(level))
        findPar();
    m_ghosting.cancel();
    emit ghostFound({});
    findGhost();
}

void Referee::recallHelp(const Progress& progress, const QStringList& ids)
{
    m_wasWon = std::ranges::any_of(ids, [&](const QString& id) { return progress.hasWin(id); });
    m_hadHelp = std::ranges::any_of(ids, [&](const QString& id) { return progress.effort(id).hasHelp(); });
}

void Referee::noteEffort(const Effort& effort)
{
    m_profile.noteEffort(m_id, effort);
    if (m_isListed)
        return;
    m_isListed = true;
    m_profile.changeProgress([id = m_id, level = m_level, origin = m_origin](const Progress& progress) {
        failureOf([&] { LevelVersions(progress).note(id, level, origin); });
        return false;
    });
}

/// Starter code is not the player's work, and is stored only once they change it.
void Referee::loadStarter()
{
    const Program starter = starterOf(m_level);
    load(starter, false, {.lines = starter});
}

void Referee::carryOver(const Program& queue)
{
    const auto ifShort = storedQueuesIfShort(m_profile.progress(), m_id);
    const QList<StoredQueue> stored = ifShort.value_or(QList<StoredQueue>());
    const auto twin = std::ranges::find(stored, queue, &StoredQueue::lines);
    load(queue, m_player.session().help() != Help::None, twin == stored.end() ? StoredQueue() : *twin);
    // A long twin is not read. Its file is taken over when the same text is stored, which must be before any change.
    if (!ifShort)
        m_keeper.beginFlush();
}

void Referee::loadStored()
{
    if (const auto queues = storedQueuesIfShort(m_profile.progress(), m_id)) {
        m_otherQueues = *queues;
        return m_otherQueues.isEmpty() ? loadStarter() : loadNewest();
    }
    loadStarter();
    m_reading = std::make_unique<QObject>();
    m_profile.withProgress(
        m_reading.get(), [id = m_id](const Progress& stored) { return storedQueues(stored, id); },
        [this](const QList<StoredQueue>& queues) { takeLateQueues(queues); });
}

void Referee::takeLateQueues(const QList<StoredQueue>& queues)
{
    if (queues.isEmpty() || m_player.isWatching())
        return;
    m_otherQueues = queues;
    // What the player has begun meanwhile stays, and the stored queue is offered beside it.
    if (m_player.session().history().count() == 0)
        loadNewest();
    emit queuesArrived();
}

void Referee::loadNewest()
{
    const StoredQueue newest = m_otherQueues.takeFirst();
    load(newest.lines, newest.assisted, newest);
}

void Referee::load(const Program& queue, bool assisted, const StoredQueue& stored)
{
    m_player.load(m_level, queue);
    if (assisted && !queue.isEmpty())
        m_player.session().perform({Move::Kind::Hint});
    m_keeper.follow(m_id, m_level, m_origin, stored);
}

void Referee::switchToOtherQueue()
{
    if (const auto failure = keep())
        throw Error(*failure);
    const StoredQueue other = m_otherQueues.takeFirst();
    m_otherQueues = storedQueues(m_profile.progress(), m_id);
    m_otherQueues.removeIf([&](const StoredQueue& queue) { return queue.stem == other.stem; });
    std::ranges::reverse(m_otherQueues);
    load(other.lines, other.assisted, other);
}

void Referee::deleteOtherQueue()
{
    StoredQueue other = m_otherQueues.takeFirst();
    other.lines.clear();
    storeQueue(m_profile.progress(), m_id, other);
}

void Referee::findPar()
{
    Job* job = new Job(this);
    m_solving = job;
    job->start([level = m_level](const Task& task) { return solve(level, limitedTo(limits::searchTime, task)); },
               [job, referee = QPointer(this), profile = &m_profile, progress = m_profile.progress(), id = m_id,
                level = m_level](const Solution& par) {
                   job->deleteLater();
                   // The win is that of whoever played when the search began.
                   profile->changeProgress([=](const Progress&) { return progress.rejudge(id, level, par); });
                   if (referee && referee->m_solving == job)
                       referee->setPar(par);
               });
}

void Referee::setPar(const Solution& par)
{
    m_par = par;
    emit changed();
    judge();
}

std::optional<QString> Referee::keep()
{
    judge();
    return m_keeper.flush();
}

std::function<void()> Referee::beginKeeping()
{
    return m_keeper.beginFlush();
}

void Referee::findGhost()
{
    if (m_id.isEmpty() || !m_settings.has(Option::Ghost) || m_ghostSought)
        return;
    m_ghostSought = true;
    const auto trace = [this, id = m_id](const std::optional<Recording>& replay) {
        if (!replay || id != m_id)
            return;
        m_ghosting.start(
            [replay](const Task& task) {
                PlaySession session;
                playRecording(session, *replay, task);
                return session.pathSoFar();
            },
            [this](const QList<QPoint>& path) { emit ghostFound(path); });
    };
    m_profile.withProgress(
        this, [id = m_id](const Progress& progress) { return progress.bestReplay(id); }, trace);
}

QString Referee::parText() const
{
    if (isSolving() || m_par.status == SearchStatus::Unknown || !m_player.game().whyDraft().isEmpty())
        return {};
    if (m_par.status == SearchStatus::Unsolvable)
        return tr("No single run wins");
    return (m_par.status == SearchStatus::Optimal ? tr("Shortest way %1") : tr("Best known way %1")).arg(*m_par.par());
}

void Referee::noteWin()
{
    const PlaySession& session = m_player.session();
    const int commands = m_player.game().tally().counted;
    if (m_player.game().tally().wasPlaced) {
        emit won({.text = tr("You won in %n command(s). Only a win from the start earns stars.", nullptr, commands)});
        return;
    }
    if (session.help() == Help::Autopilot) {
        emit won({.text = tr("The autopilot won in %n command(s). That earns no stars.", nullptr, commands)});
        return;
    }
    judge();
    m_win = winOf(session);
    m_win->achievement.assisted = m_win->achievement.assisted || (m_hadHelp && !m_wasWon);
    m_wasWon = true;
    if (!isSolving())
        judge();
}

void Referee::judge()
{
    if (!m_win)
        return;
    Win win = *m_win;
    m_win.reset();
    Achievement& earned = win.achievement;
    // A player who moves on before par is known has the one star that any win earns, until the search ends.
    if (isSolving())
        m_solving->setParent(&m_profile);
    else if (goesByPar(m_level))
        m_par = withPlayersWin(m_level, m_par, win.program);
    earned.stars = starsFor(m_level, earned.commands, earned.blocks, m_par.par());
    m_profile.changeProgress([id = m_id, win, level = m_level, origin = m_origin](const Progress& progress) {
        // Read after the win is stored, a first list of versions would be made by parsing that whole replay.
        LevelVersions versions(progress);
        storeWin(progress, id, win);
        versions.note(id, level, origin);
        return true;
    });
    if (m_player.game().isWon() && !isSolving())
        emit won(verdictOn(earned, m_level, m_par));
    m_ghostSought = false;
    findGhost();
}

} // namespace mw
