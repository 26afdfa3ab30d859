#include "ui/model/profile/AttemptLog.h"

#include "ui/model/document/BuiltIn.h"

namespace mw {

AttemptLog::AttemptLog(Player& player, const FailureWatch& failures, Referee& referee)
    : m_player(player), m_failures(failures), m_referee(referee)
{
    // The FailureWatch was connected first, and so has explained the run by then.
    connect(&player.session(), &PlaySession::runEnded, this, &AttemptLog::noteRun);
}

void AttemptLog::noteRun(Outcome outcome)
{
    constexpr int longestKept = 2000;
    const Game& game = m_player.game();
    const PreparedRun& ended = *m_player.session().run();
    const bool isStepOfDirectPlay = ended.direct && outcome == Outcome::Finished;
    if (m_player.isWatching() || game.tally().wasPlaced || ended.help == Help::Autopilot || isStepOfDirectPlay)
        return;
    Effort effort{.attempts = 1};
    if (const std::optional<Failure>& failure = m_failures.failure()) {
        effort.stumbles = {stumbleOf(failure->kind, ended.maze, game.tally().guess.value_or(failure->bot.position))};
        if (!ended.direct && ended.program.size() <= longestKept)
            effort.lastLoser = printProgram(ended.program);
    }
    // To watch the program is to see where it stops.
    effort.sawAnswer = game.level().isPrediction() && outcome != Outcome::Won && ended.run->position() > 0;
    m_referee.noteEffort(effort);
}

void noteCourseAnswersSeen(Profile& profile, const QList<Level>& levels)
{
    for (const Level& original : campaign().levels) {
        const auto isCopy = [&](const Level& level) {
            return level.name == original.name && (level.title == original.title || level.grid() == original.grid());
        };
        if (std::ranges::any_of(levels, isCopy))
            profile.noteEffort(contentId(original), {.sawAnswer = true});
    }
}

} // namespace mw
