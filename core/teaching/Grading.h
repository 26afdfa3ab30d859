#pragma once

#include "core/play/Run.h"

namespace mw {

/// One student's attempt at one level.
struct Grade {
    QString student;
    int level = 0;
    QString file; ///< Empty where the program is missing.
    std::optional<RunReport> run;
    int blocks = 0;
    std::optional<int> par;
    int stars = 0;
    QString message;

    QString outcome() const { return run ? outcomeNames(run->outcome) : QString(file.isEmpty() ? "missing" : "error"); }
};

struct Marks {
    QList<Level> levels;
    QStringList students;
    QList<Grade> grades; ///< Student by student.
    QStringList notes;   ///< Files that were passed over.

    QStringList handedIn; ///< The paths of all program files.

    QByteArray toCsv() const;
};

/// Marks `folder/<student>/<level name>.bot`. Levels must have names that differ. `parOf` is called from several
/// threads.
Marks gradeFolder(const QList<Level>& levels, const QString& folder,
                  const std::function<std::optional<int>(const Level&)>& parOf, const Task& task = {});

} // namespace mw
