#include "ui/tools/Referee.h"

#include "core/play/Stars.h"
#include "core/solver/KnownRoutes.h"
#include "ui/jobs/TimeLimit.h"

namespace mw {

Referee::Referee(Player& player, Preferences& preferences) : m_player(player), m_preferences(preferences)
{
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(1500);
    connect(&m_keeping, &QTimer::timeout, this, &Referee::keepQueue);
    connect(&preferences, &Preferences::aboutToChangePlayer, this, &Referee::keep);
    connect(&preferences, &Preferences::changed, this, &Referee::findGhost);
    connect(&player.session(), &PlaySession::queueChanged, this, [this] {
        m_queueChanged = !m_player.isWatching();
        if (m_player.game().queue().size() < 20'000) // A longer one waits until the tab closes.
            m_keeping.start();
    });
    connect(&player.session(), &PlaySession::runEnded, this, [this](Outcome outcome) {
        if (outcome == Outcome::Won && !m_player.isWatching())
            noteWin();
    });
}

void Referee::begin(const Level& level, const std::optional<Program>& queue)
{
    keep();
    m_id = contentId(level);
    m_par = {};
    m_ghostSought = false;
    const bool assisted =
        queue ? m_player.session().help() != Help::None : m_preferences.progress().isQueueAssisted(m_id);
    m_player.load(level, queue ? *queue : m_preferences.progress().queue(m_id));
    if (assisted && !m_player.game().queue().isEmpty())
        m_player.session().perform({Move::Kind::Hint});
    m_queueChanged = queue && !queue->isEmpty();
    if (m_solving && m_solving->parent() == this)
        delete m_solving;
    m_solving = nullptr;
    if (!level.maxBlocks)
        findPar(level);
    m_ghosting.cancel();
    emit ghostFound({});
    findGhost();
}

void Referee::findPar(const Level& level)
{
    Job* job = m_solving = new Job(this);
    job->start([level](const Task& task) { return solve(level, limitedTo(limits::searchTime, task)); },
               [job, referee = QPointer(this), preferences = &m_preferences, progress = m_preferences.progress(),
                id = m_id, rules = Properties(level)](Solution par) {
                   job->deleteLater();
                   // The win is that of whoever played when the search began.
                   preferences->changeProgress(
                       [=, best = par.par()](const Progress&) { return best && progress.rejudge(id, rules, best); });
                   if (!referee || referee->m_solving != job)
                       return;
                   referee->m_par = std::move(par);
                   emit referee->changed();
                   referee->judge();
               });
}

void Referee::keep()
{
    keepQueue();
    judge();
}

void Referee::keepQueueFor(const Level& edited)
{
    m_queueChanged = !m_player.game().queue().isEmpty();
    if (m_queueChanged)
        m_id = contentId(edited);
    keepQueue();
}

void Referee::keepQueue()
{
    if (!std::exchange(m_queueChanged, false))
        return;
    if (const auto failure = failureOf([this] {
            m_preferences.progress().keepQueue(m_id, m_player.game().queue(), m_player.session().help() != Help::None);
        }))
        emit m_preferences.trouble(tr("The queue was not kept: %1").arg(*failure));
}

void Referee::findGhost()
{
    if (m_id.isEmpty() || !m_preferences.has(Option::Ghost) || std::exchange(m_ghostSought, true))
        return;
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
    m_preferences.withProgress(
        this, [id = m_id](const Progress& progress) { return progress.bestReplay(id); }, trace);
}

QString Referee::parText() const
{
    if (isSolving() || m_par.status == SearchStatus::Unknown || !m_player.game().whyDraft().isEmpty())
        return {};
    if (m_par.status == SearchStatus::Unsolvable)
        return tr("No single run wins");
    return (m_par.status == SearchStatus::Optimal ? tr("Par %1") : tr("Best known %1")).arg(*m_par.par());
}

void Referee::noteWin()
{
    const PlaySession& session = m_player.session();
    const int commands = m_player.game().tally().counted;
    if (session.help() == Help::Autopilot) {
        emit won(tr("The autopilot won in %n command(s). That earns no stars.", nullptr, commands));
        return;
    }
    judge();
    m_win = {{0, commands, session.blocksRun(), session.help() == Help::Assisted},
             session.programSoFar(),
             session.recording()};
    if (!isSolving())
        judge();
}

void Referee::judge()
{
    const auto waiting = std::exchange(m_win, std::nullopt);
    if (!waiting)
        return;
    const Recording& replay = waiting->replay;
    Achievement win = waiting->achievement;
    const int commands = win.commands;
    // A player who moves on before par is known has the one star that any win earns, until the search ends.
    if (isSolving())
        m_solving->setParent(&m_preferences);
    else if (!replay.level.maxBlocks)
        m_par = withPlayersWin(replay.level, m_par, waiting->program);
    win.stars = isSolving() ? 1 : starsFor(replay.level, commands, win.blocks, m_par.par());
    QStringList words{starText(win.stars)};
    if (const auto limit = replay.level.maxBlocks)
        words.append(tr("Won with %n block(s); the limit is %1.", nullptr, win.blocks).arg(*limit));
    else
        words << tr("Won in %n command(s).", nullptr, commands) << (m_par.par() ? parText() + '.' : QString());
    if (win.assisted)
        words.append(tr("Assisted."));
    m_preferences.changeProgress([id = m_id, win, program = waiting->program, replay](const Progress& progress) {
        Achievement whole = win;
        whole.program = printProgram(program);
        within(tr("The win was not saved"), [&] { progress.offer(id, whole, replay); });
        return true;
    });
    if (m_player.game().isWon() && !isSolving())
        emit won(words.join(' '));
    m_ghostSought = false;
    findGhost();
}

} // namespace mw
