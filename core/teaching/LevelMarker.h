#pragma once

#include "core/level/Level.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "core/teaching/WorkFile.h"

namespace mw {

/// Marks one level, for any student. It may be used from several threads.
class LevelMarker {
public:
    LevelMarker(const Level& level, Solution par, const Examiner& examiner, const Task& task);

    /// These give the grade all but its stars.
    void markProgram(Grade& grade, const Program& program) const;
    void markWork(Grade& grade, const StudentWork& work) const;
    void findRepairOf(Grade& grade) const;

private:
    QList<const LevelWork*> entriesIn(const StudentWork& work) const;
    std::optional<Grade> byReplay(Grade grade, const LevelWork& entry) const;
    QList<Grade> byPrograms(const Grade& blank, const LevelWork& entry) const;
    bool isBetter(const Grade& one, const Grade& other) const;
    void finish(Grade& grade) const;

    const Level& m_level;
    LevelVersions::Version m_version;
    Solution m_par;
    const Examiner& m_examiner;
    const Task& m_task;
};

} // namespace mw
