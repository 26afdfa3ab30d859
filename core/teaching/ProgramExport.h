#pragma once

#include "core/level/Level.h"
#include "core/teaching/Progress.h"

namespace mw {

struct ExportedPrograms {
    QString folder;
    int count = 0;
};

/// Writes `<level name>.bot` for each level that has a best program or, failing that, a queue. They go in a folder of
/// that name within `parent` or, where somebody else has that, in one with a number after the name.
ExportedPrograms exportPrograms(const Progress& progress, const QList<Level>& levels, const QString& parent,
                                const QString& name);

} // namespace mw
