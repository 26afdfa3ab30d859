#pragma once

#include "core/solver/Solver.h"
#include "core/teaching/Marks.h"
#include "core/teaching/Progress.h"

namespace mw {

/// What marking needs from outside core. Both are called from several threads.
struct Examiner {
    std::function<Solution(const Level&)> parOf;
    /// Plays the recording. Gives the win, without its stars, where that is one which earns any.
    std::function<std::optional<Achievement>(const Recording&)> winOf;
};

/// Marks each student's `.mwwork` file, or their `<student>/<level name>.bot`, in those folders and files.
/// Levels must have names that differ.
Marks gradeClass(const QList<Level>& levels, const QStringList& paths, const Examiner& examiner, const Task& task = {});

} // namespace mw
