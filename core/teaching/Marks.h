#pragma once

#include "core/formats/Recording.h"
#include "core/language/Program.h"
#include "core/teaching/Effort.h"

namespace mw {

/// One student's work on one level.
struct Grade {
    QString student;
    int level = 0;
    bool isMissing = false;
    Program program;
    std::optional<Recording> replay; ///< The student's own, where the mark comes from it.
    std::optional<RunReport> run;
    int blocks = 0;
    std::optional<int> par;
    int stars = 0;
    QString message;

    bool assisted = false;        ///< The win was.
    std::optional<Effort> effort; ///< A folder of programs does not tell it.
    QStringList sameAs;           ///< The students who handed in the same program.
    QString repair;               ///< Where one edit would make it right, that edit.

    bool isWin() const { return run && run->outcome == Outcome::Won; }
    QString outcome() const { return run ? outcomeNames(run->outcome) : QString(isMissing ? "missing" : "error"); }
    /// Empty for none.
    QString helpText() const;
    /// Where this student went wrong, in all attempts that are known.
    QList<Stumble> stumbles() const;
};

struct Marks {
    QList<Level> levels;
    QStringList students;
    QList<Grade> grades; ///< Student by student.
    QStringList notes;   ///< What was passed over or assumed.

    const Grade& gradeOf(int student, int level) const { return grades[student * levels.size() + level]; }
    int totalOf(int student) const;
    /// The levels of each chapter that somebody has begun, or all where there is none.
    QList<int> levelsInHand() const;
    /// "fell into the pit at 3,2 (4 students)"; empty where nobody failed.
    QString commonFailureOf(int level) const;

    /// A row for each student and level.
    QByteArray toCsv() const;
    /// A row for each student, with a column of stars for each level.
    QByteArray toMarkbook() const;
};

} // namespace mw
