#pragma once

#include "core/base/Task.h"
#include "core/language/Run.h"

namespace mw {

/// One command of a run, and where it left the bot.
struct Footstep {
    Command command;
    bool gains; ///< It reached a checkpoint or changed the world, which a return to the checkpoint does not undo.
    QPoint position;
};

/// A run that has gone on for more steps than this leaves no footsteps.
constexpr int mostStepsTraced = 200'000;

/// Those of a run that is at its beginning, and is left there. Gives nothing where the task was stopped.
std::optional<QList<Footstep>> traceFootsteps(Run& run, const Task& task);

/// Of the footsteps that the run has taken so far, those that count.
QList<Footstep> footstepsThatCount(const QList<Footstep>& traced, const Run& run, bool returnsToCheckpoint);

} // namespace mw
