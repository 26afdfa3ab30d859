#include "core/check/TeachingCheck.h"

#include "core/language/Parser.h"
#include "core/language/Program.h"
#include "core/language/Run.h"
#include "core/play/Game.h"
#include "core/smallest/Smallest.h"

#include <atomic>

namespace mw {

namespace {

QString faultOfPrediction(const Level& level, const Program& starter, const Task& task)
{
    if (!level.grid().find(Tile::Goal))
        return Text::tr("A level that asks for a guess needs a goal. Put it where the starter code stops.");
    Run run(Game(level).world(), starter);
    constexpr int stepsBetweenPolls = 100'000;
    while (!run.measure(stepsBetweenPolls)) {
        if (task.stopped())
            return {};
    }
    if (run.outcome() != Outcome::Finished)
        return Text::tr("The starter code must come to its end, so that a player can guess where it stops.");
    run.seek(run.length());
    const QPoint stop = run.world().bot().position;
    if (level.grid().tile(stop) != Tile::Goal)
        return Text::tr("The starter code stops at %1, so put the goal there.").arg(positionText(stop));
    return {};
}

QString faultOfStarter(const Level& level, const Task& task)
{
    const TaskKind kind = level.teaching.task;
    Program starter;
    if (const auto failure = failureOf([&] { starter = parseProgram(level.teaching.starter, level); }))
        return Text::tr("The starter code has an error: %1.").arg(*failure);
    if (starter.isEmpty())
        return kind == TaskKind::Write ? QString() : Text::tr("The task '%1' needs starter code.").arg(wordsOf(kind));
    if (kind == TaskKind::Predict)
        return faultOfPrediction(level, starter, task);

    const bool wins = runProgram(level, starter, task).outcome == Outcome::Won;
    const bool isOverLimit = level.maxBlocks && countBlocks(starter) > *level.maxBlocks;
    if (task.stopped())
        return {};
    if (kind == TaskKind::Example && (!wins || isOverLimit))
        return Text::tr("The starter code of an example must win, within any block limit.");
    if (kind == TaskKind::Shorten && !wins)
        return Text::tr("Starter code that is to be made shorter must win.");
    const bool mayWin = kind == TaskKind::Example || (kind == TaskKind::Shorten && !level.maxBlocks);
    if (wins && !isOverLimit && !mayWin)
        return Text::tr("The starter code wins already, so the player has nothing to do.");
    return {};
}

QString faultOfMedal(const Level& level, int medal, const Task& task)
{
    constexpr int mostPolls = 50; // The check follows every edit, so only a quick proof is tried.
    if (!level.maxBlocks)
        return Text::tr("A medal goes by blocks, so the level needs a block limit.");
    std::atomic<int> polls = 0;
    if (findSmallestProgram(level, {[&] { return ++polls > mostPolls || task.stopped(); }}, medal).lowerBound > medal)
        return Text::tr("No program wins with the %n block(s) that the medal asks for.", nullptr, medal);
    return {};
}

} // namespace

QList<Finding> checkTeaching(const Level& level, const Task& task)
{
    QStringList faults;
    if (level.teaching.task != TaskKind::Write || !level.teaching.starter.isEmpty())
        faults.append(faultOfStarter(level, task));
    if (level.teaching.medal)
        faults.append(faultOfMedal(level, *level.teaching.medal, task));
    QList<Finding> findings;
    for (const QString& fault : std::as_const(faults)) {
        if (!fault.isEmpty())
            findings.append({Finding::Kind::BadTask, fault});
    }
    return findings;
}

} // namespace mw
