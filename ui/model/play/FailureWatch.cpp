#include "ui/model/play/FailureWatch.h"

namespace mw {

FailureWatch::FailureWatch(Player& player) : m_player(player)
{
    PlaySession* session = &player.session();
    connect(session, &PlaySession::runBegan, this, [this, session] {
        m_failure.reset();
        m_cellsBefore = session->game().world().cellsHash();
        m_botBefore = session->game().world().bot();
        m_countedBefore = session->game().tally().counted;
    });
    connect(session, &PlaySession::runEnded, this, &FailureWatch::explain);
    connect(session, &PlaySession::wasReset, this, [this] { m_failure.reset(); });
    connect(session, &PlaySession::restarted, this, [this] { m_failure.reset(); });

    connect(session, &PlaySession::changed, this, &FailureWatch::forgetIfOutdated);
}

int FailureWatch::row() const
{
    return m_failure && !m_program.isEmpty() && m_player.game().queue().size() == m_program.size() ? m_failure->row
                                                                                                   : -1;
}

bool FailureWatch::canTakeBack() const
{
    return m_failure && !m_program.isEmpty() && (m_player.game().queue().isEmpty() || !isWorldAsBefore());
}

bool FailureWatch::costsCommands() const
{
    return canTakeBack() && m_player.game().tally().counted > m_countedBefore;
}

bool FailureWatch::isWorldAsBefore() const
{
    const World& world = m_player.game().world();
    return world.bot() == m_botBefore && world.cellsHash() == m_cellsBefore;
}

void FailureWatch::explain(Outcome outcome)
{
    const PreparedRun& ended = *m_player.session().run();
    Run& run = *ended.run;
    const bool wasStopped = !run.atEnd() && !isTakenBack(outcome);
    if (wasStopped && !ended.direct && !m_player.isWatching() && m_player.game().queue().isEmpty())
        emit listStopped();
    const bool isStepOfDirectPlay = ended.direct && outcome == Outcome::Finished;
    if (outcome == Outcome::Won || wasStopped || isStepOfDirectPlay || m_player.isWatching())
        return;
    const QPoint flag = m_player.game().world().bot().checkpoint;
    if (outcome == Outcome::Finished && flag != m_botBefore.checkpoint && flag == run.world().bot().position) {
        emit reachedFlag();
        return;
    }

    const int position = run.position();
    const bool isWrongGuess = m_player.game().level().isPrediction() && outcome == Outcome::Finished;
    m_failure = isWrongGuess ? explainWrongGuess(run) : explainFailure(run, ended.program);
    run.seek(position);
    m_program = ended.direct ? Program() : ended.program;
    m_maze = ended.maze;

    emit failed();
}

void FailureWatch::forgetIfOutdated()
{
    if (!m_failure)
        return;
    const Game& game = m_player.game();
    const bool isJustAfter = m_player.session().run() != nullptr;
    const bool isAsBefore = !m_program.isEmpty() && isWorldAsBefore() && game.queue() == m_program;
    if (game.maze() != m_maze || !(isJustAfter || isAsBefore)) {
        m_failure.reset();
        m_program.clear();
    }
}

} // namespace mw
