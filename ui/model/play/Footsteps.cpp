#include "ui/model/play/Footsteps.h"

namespace mw {

std::optional<QList<Footstep>> traceFootsteps(Run& run, const Task& task)
{
    constexpr int stepsBetweenPolls = 1 << 13;
    QList<Footstep> footsteps;
    while (run.position() < std::min(run.length(), mostStepsTraced)) {
        if (const auto event = run.advance()) {
            const BotState& bot = event->after;
            footsteps.append({event->command, bot.position == bot.checkpoint || event->changedWorld(), bot.position});
        }
        if (run.position() % stepsBetweenPolls == 0 && task.stopped())
            return std::nullopt;
    }
    run.seek(0);
    return footsteps;
}

QList<Footstep> footstepsThatCount(const QList<Footstep>& traced, const Run& run, bool returnsToCheckpoint)
{
    qsizetype count =
        run.position() <= mostStepsTraced ? std::min<qsizetype>(run.machine().commands(), traced.size()) : 0;
    while (returnsToCheckpoint && count > 0 && !traced[count - 1].gains)
        --count;
    return traced.mid(0, count);
}

} // namespace mw
