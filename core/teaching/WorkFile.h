#pragma once

#include "core/teaching/LevelVersions.h"
#include "core/teaching/StoredQueues.h"

namespace mw {

/// The `.mwwork` file, in which a student hands in their work, or takes it to another computer.

inline constexpr const char* workFormat = "mazewright-work";

struct LevelWork {
    LevelVersions::Version version;
    std::optional<Achievement> win;
    std::optional<Recording> replay; ///< Of that win.
    QList<StoredQueue> queues;       ///< The newest comes first.
    Effort effort;
};

struct StudentWork {
    QString student;
    QString owner; ///< Random, and tells apart two players who have one name.
    QList<LevelWork> levels;
    Program macros;
};

bool isWorkFileName(const QString& name);
StudentWork readWork(const QByteArray& bytes);
QByteArray writeWork(const StudentWork& work);

} // namespace mw
