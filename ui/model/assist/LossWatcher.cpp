#include "ui/model/assist/LossWatcher.h"

#include "core/play/LostPosition.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw {

namespace {

constexpr std::chrono::seconds timeForEachPosition(3);

} // namespace

LossWatcher::LossWatcher(Player& player) : m_player(player)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &LossWatcher::judge);
    connect(&player, &Player::changed, this, &LossWatcher::watch);
}

void LossWatcher::watch()
{
    const Game& game = m_player.game();
    const std::pair now(game.world().bot(), game.world().cellsHash());
    const bool isAtStart = now == std::pair(game.world().startState(), CellsHash());
    if (m_player.isLocked() || isAtStart || game.isWon() || game.level().needsOneRun()) {
        m_job.cancel();
        m_pause.stop();
        m_watched = {};
    } else if (now != m_watched) {
        m_job.cancel();
        m_pause.start();
        m_watched = now;
    }
}

void LossWatcher::judge()
{
    const Game& game = m_player.game();
    m_job.start([world = game.world(), commands = game.level().commands](
                    const Task& task) { return isLost(world, commands, limitedTo(timeForEachPosition, task)); },
                [this](bool hasLost) {
                    if (hasLost)
                        findWayBack();
                });
}

void LossWatcher::findWayBack()
{
    m_job.start([game = m_player.game(), history = m_player.session().changesSoFar(true)](
                    const Task& task) { return lastWinnablePoint(game, history, limitedTo(limits::searchTime, task)); },
                [this](std::optional<int> index) {
                    if (!index)
                        return;
                    m_winnableIndex = *index;
                    emit lost();
                });
}

int LossWatcher::stepsToUndo() const
{
    return m_player.session().history().index() - m_winnableIndex;
}

void LossWatcher::undoToWinnable()
{
    for (int left = stepsToUndo(); left > 0; --left)
        m_player.perform(Move::Kind::Undo);
}

} // namespace mw
