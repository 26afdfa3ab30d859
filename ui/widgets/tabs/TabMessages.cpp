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

void Tab::explainEnd(Outcome outcome)
{
    const Level& level = m_player.game().level();
    const RunReport report = m_player.session().report();
    const QString maze = level.playedMazes() > 1 ? tr("Maze %1: ").arg(report.maze + 1) : QString();
    if (m_player.isWatching())
        return;
    if (outcome == Outcome::Endless)
        m_banner->say(maze + tr("This program never ends, so the run was taken back."));
    else if (outcome == Outcome::Fell)
        m_banner->say(maze + tr("The bot fell into the pit at %1.").arg(positionText(report.bot.position)));
    else if (outcome == Outcome::Finished && (level.maxBlocks || !m_player.session().run()->direct))
        m_banner->say(maze +
                      (m_player.game().keepsQueue()
                           ? tr("The program ended without a win. Mend it and run again.")
                           : tr("No win yet, so the bot is back at its checkpoint. Undo brings the queue back.")));
}

} // namespace mw
