#pragma once

#include "ui/model/jobs/Job.h"
#include "ui/model/play/PlaySession.h"

namespace mw {

/// Works out a Run or Drive move. Most are done before a worker could start, and are given at once, or their Error is
/// thrown. For any other it gives nothing, and the job later calls `done`, or fails.
std::optional<PreparedRun> prepareRunSoon(const Game& game, const Move& move, Job& job,
                                          const std::function<void(PreparedRun)>& done);

} // namespace mw
