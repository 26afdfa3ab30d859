#pragma once

#include "core/base/Files.h"
#include "core/language/Run.h"
#include "core/solver/Solver.h"

namespace mw {

/// One student's attempt at one level.
struct Grade {
    QString student;
    int level = 0;
    bool isMissing = false;
    NativePath file; ///< Of the program, where there is one.
    std::optional<RunReport> run;
    int blocks = 0;
    std::optional<int> par;
    int stars = 0;
    QString message;

    QString outcome() const { return run ? outcomeNames(run->outcome) : QString(isMissing ? "missing" : "error"); }
};

struct Marks {
    QList<Level> levels;
    QStringList students;
    QList<Grade> grades; ///< Student by student.
    QStringList notes;   ///< What was passed over or assumed.

    QByteArray toCsv() const;
};

/// Marks `folder/<student>/<level name>.bot`. Levels must have names that differ. `parOf` is called from several
/// threads.
Marks gradeFolder(const QList<Level>& levels, const QString& folder, const std::function<Solution(const Level&)>& parOf,
                  const Task& task = {});

} // namespace mw
