#pragma once

#include "core/teaching/LevelVersions.h"
#include "core/teaching/Progress.h"
#include "core/teaching/WorkFile.h"

namespace mw {

/// The way of a player's work from their folder into one file, and back.

struct HandedWork {
    QString path; ///< Empty where there was no work to write.
    int levels = 0;
};

/// Writes the player's work on those levels as `<name>.mwwork` in the folder or, where somebody else has that file,
/// with a number after the name. What their file holds already stays in it, unless there is later work on the same
/// level.
HandedWork handIn(const Progress& progress, const LevelSet& levelSet, const QString& folder, const QString& name);

/// Whether the work is that of the player whose folder this is, or the folder has none that it could be mixed with.
bool isOwnWork(const Progress& progress, const StudentWork& work);
/// Adds the work to the player's folder. Nothing that is there is lost.
void takeIn(const Progress& progress, const StudentWork& work);

} // namespace mw
