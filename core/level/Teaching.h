#pragma once

#include "core/base/EnumSet.h"
#include "core/base/Names.h"

#include <QStringList>

namespace mw {

/// What the player is asked to do with the level's starter code.
enum class TaskKind : std::uint8_t { Write, Example, Finish, Fix, Shorten, Predict };
inline constexpr Names<TaskKind, 6> taskKindNames{{"write", "example", "finish", "fix", "shorten", "predict"}};

/// "Fix the bug"
QString wordsOf(TaskKind kind);

/// What a teacher may leave out of a student's copy.
enum class Aid : std::uint8_t { Hints, Preview, Routes };
inline constexpr Names<Aid, 3> aidNames{{"hints", "preview", "routes"}};
using Aids = EnumSet<Aid>;

/// Click-to-route is left out, because one click on the goal solves most levels.
inline constexpr Aids usualStudentAids{Aid::Hints, Aid::Preview};

/// How a level is presented to a learner.
struct Teaching {
    QString chapter; ///< Neighbours in a pack that have the same one make up a chapter.
    QString lesson;  ///< Markdown.
    TaskKind task = TaskKind::Write;
    QString starter;
    QStringList hints;        ///< Given one at a time.
    std::optional<int> medal; ///< A win with at most this many blocks earns a medal.

    bool operator==(const Teaching&) const = default;
};

} // namespace mw
