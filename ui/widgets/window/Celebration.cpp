#include "ui/widgets/window/Celebration.h"

namespace mw {
namespace {

QString headingOfWin(const Tab& winner, const Level& level, const Verdict& verdict, bool hasNext)
{
    if (!verdict.stars)
        return Text::tr("The bot got there");
    const QList<Level> levels = winner.levelSet().levels;
    const bool endsChapter = levels.size() > 1 && !level.teaching.chapter.isEmpty() &&
                             chapterAround(levels, winner.placeInSet()).end == winner.placeInSet() + 1;
    if (!endsChapter)
        return Text::tr("Well done!");
    return hasNext ? Text::tr("That was the last level of this chapter!") : Text::tr("That was the very last level!");
}

} // namespace

void celebrate(MainWindow& window, Tab& winner, const Verdict& verdict)
{
    const Level& level = winner.player().game().level();
    const bool hasNext = &winner == &window.tab() && window.hasLevelAt(1);
    const bool canDoBetter = verdict.stars < 3 || (level.teaching.medal && !verdict.hasMedal);
    QList<Banner::Choice> choices;
    if (hasNext)
        choices.append({Text::tr("Next Level"), [&window] { window.stepLevel(1); }, true});
    if (canDoBetter || (!hasNext && !level.isPrediction()))
        choices.append({Text::tr("Try Again"), [&winner] { winner.tryAgain(); }});
    choices.append({Text::tr("Watch Again"), [&window, &winner] {
                        window.workspace().openReplay(withoutPauses(winner.player().session().recording()));
                    }});
    if (winner.playScene().attemptCount() > 1 && !window.settings().has(Option::ReducedMotion))
        choices.append({Text::tr("All My Tries"), [&winner] { winner.playScene().showAllAttempts(); }});
    winner.winCard().celebrate(verdict, headingOfWin(winner, level, verdict, hasNext), choices);
}

} // namespace mw
