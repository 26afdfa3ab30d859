#pragma once

#include "core/formats/Recording.h"

namespace mw {

/// Recordings of play that nobody played, at a pace that can be followed.

/// One run of the program from the start.
Recording recordingOfRun(const Level& level, const Program& program);
/// Each list is queued and run in turn.
Recording recordingOfRuns(const Level& level, const QList<QList<Command>>& runs);

} // namespace mw
