// What a Tab says in its banner about the play, and the choices that it offers there.

#include "ui/widgets/tabs/Tab.h"

namespace mw {

void Tab::offerOtherQueue()
{
    if (!m_referee.hasOtherQueue())
        return;
    const auto show = [this] {
        m_referee.switchToOtherQueue();
        offerOtherQueue();
    };
    const auto discard = [this] {
        m_referee.deleteOtherQueue();
        offerOtherQueue();
    };
    m_banner->say(tr("You have another unfinished program for this level."),
                  {{tr("Show That One"), show}, {tr("Delete That One"), discard}});
}

void Tab::offerToAllow(const Allowance& needed, const std::function<void()>& retry)
{
    if (!isUsersOwn())
        return;
    const QString names = needed.names().join(", ");
    const QString action = tr("Allow %1").arg(names);
    const auto allow = [this, needed, action, retry] {
        Properties rules = m_document->level();
        needed.addTo(rules);
        m_document->changeProperties(rules, action);
        retry();
    };
    m_banner->say(tr("This level does not allow %1.").arg(names), {{action, allow}});
}

void Tab::offerWayBack()
{
    if (m_mode == Mode::Play)
        m_banner->say(tr("The level can no longer be won from here."),
                      {{tr("Undo %n Step(s)", nullptr, m_lossWatcher.stepsToUndo()),
                        [this] { m_lossWatcher.undoToWinnable(); }}});
}

void Tab::explainFailure()
{
    const Game& game = m_player.game();
    const Failure& failure = *m_failures.failure();
    QString message = failure.message;
    if (m_failures.row() >= 0)
        message = tr("Line %1: %2").arg(QString::number(failure.row + 1), message);
    if (game.level().playedMazes() > 1)
        message = tr("Maze %1. %2").arg(QString::number(game.maze() + 1), message);
    QList<Banner::Choice> choices;
    if (m_failures.canTakeBack())
        choices.append(takingRunBack());
    m_banner->say(message, choices);
}

void Tab::offerStoppedList()
{
    m_banner->say(tr("You stopped the bot, so it is back at its checkpoint."), {takingRunBack()});
}

Banner::Choice Tab::takingRunBack()
{
    const QString text = m_player.game().queue().isEmpty() ? tr("Bring My List Back") : tr("Take the Run Back");
    return {text, [this] { m_player.perform(Move::Kind::Undo); }, true};
}

} // namespace mw
