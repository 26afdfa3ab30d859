#pragma once

#include "core/teaching/Grading.h"
#include "core/teaching/LevelVersions.h"
#include "core/teaching/Progress.h"
#include "ui/model/play/PlaySession.h"

namespace mw {

/// A win on its way to the player's folder.
struct Win {
    Achievement achievement; ///< Without its stars and its program's text.
    Program program;
    Recording replay;
};

/// The session must have been won.
Win winOf(const PlaySession& session);

/// For marking, with that long to find each level's par.
Examiner examinerWith(std::chrono::milliseconds parTime, const Task& task = {});

/// Keeps the win if it is the player's best.
void storeWin(const Progress& progress, const QString& id, const Win& win);

/// Plays the wins of those other versions on this level, and keeps what they earn there. Tells whether one still wins.
bool scoreAgain(const Progress& progress, const QStringList& versions, const QString& id, const Level& level);

/// Brings the player's programs and stars over to each level of the set that has changed since they worked on it.
/// Tells whether any stars came.
bool followEdits(const Progress& progress, const LevelSet& levelSet);

} // namespace mw
