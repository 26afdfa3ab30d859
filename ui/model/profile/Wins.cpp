#include "ui/model/profile/Wins.h"

#include "core/language/Parser.h"
#include "core/play/Stars.h"
#include "core/solver/KnownRoutes.h"
#include "ui/model/jobs/TimeLimit.h"
#include "ui/model/play/Demonstration.h"

#include <QDir>
#include <QSet>

namespace mw {

namespace {

std::optional<Win> winByReplaying(const Recording& recording, const Task& task = {})
{
    PlaySession session;
    if (failureOf([&] { playRecording(session, recording, task); }) || !session.game().isWon())
        return std::nullopt;
    if (session.game().tally().wasPlaced || session.help() == Help::Autopilot)
        return std::nullopt;
    Win win = winOf(session);
    win.replay = recording;
    win.replay.ending = session.ending();
    return win;
}

/// The program may need more steps than its replay has, and a win of several runs may not join into one program.
QList<Recording> waysToWinAgain(const Progress& progress, const QString& version, const Achievement& win,
                                const Level& level)
{
    QList<Recording> ways;
    if (auto replay = progress.bestReplay(version)) {
        replay->level = level;
        ways.append(*replay);
    }
    if (!level.isPrediction())
        failureOf([&] { ways.append(recordingOfRun(level, parseProgram(win.program, level))); });
    return ways;
}

} // namespace

Win winOf(const PlaySession& session)
{
    const Achievement achievement{0, session.game().tally().counted, session.blocksRun(),
                                  session.help() == Help::Assisted};
    return {achievement, session.programSoFar(), session.recording()};
}

Examiner examinerWith(std::chrono::milliseconds parTime, const Task& task)
{
    const auto parOf = [=](const Level& level) { return solve(level, limitedTo(parTime, {task.stopped})); };
    const auto replay = [task](const Recording& recording) -> std::optional<Achievement> {
        std::optional<Win> win = winByReplaying(recording, task);
        if (!win)
            return std::nullopt;
        win->achievement.program = printProgram(win->program);
        return win->achievement;
    };
    return {parOf, replay};
}

void storeWin(const Progress& progress, const QString& id, const Win& win)
{
    Achievement whole = win.achievement;
    whole.program = printProgram(win.program);
    within(Text::tr("The win was not saved"), [&] { progress.offer(id, whole, win.replay); });
}

bool scoreAgain(const Progress& progress, const QStringList& versions, const QString& id, const Level& level)
{
    // Opening the level searches for longer, and raises the stars if that finds cause to.
    constexpr std::chrono::milliseconds parTime(500);
    std::optional<Solution> par;
    for (const QString& version : versions) {
        const auto before = progress.best(version);
        if (!before)
            continue;
        for (const Recording& way : waysToWinAgain(progress, version, *before, level)) {
            auto win = winByReplaying(way);
            if (!win)
                continue;
            if (!par)
                par = goesByPar(level) ? solve(level, limitedTo(parTime)) : Solution{SearchStatus::Unsolvable};
            Achievement& now = win->achievement;
            now.assisted = before->assisted;
            now.stars = starsFor(level, now.commands, now.blocks, withPlayersWin(level, *par, win->program).par());
            storeWin(progress, id, *win);
        }
    }
    return par.has_value();
}

bool followEdits(const Progress& progress, const LevelSet& levelSet)
{
    const QSet<QString> workedOn = progress.idsWorkedOn();
    if (workedOn.isEmpty())
        return false;
    LevelVersions versions(progress);
    bool starsCame = false;
    for (const Level& level : levelSet.levels) {
        const QString id = contentId(level);
        const QStringList others = versions.newerWork(id, level, levelSet.origin);
        copyPrograms(progress, others, id);
        copyEffort(progress, others, id);
        starsCame |= scoreAgain(progress, others, id, level);
        if (!others.isEmpty() || workedOn.contains(id))
            versions.note(id, level, levelSet.origin);
    }
    return starsCame;
}

} // namespace mw
