#include "ui/model/play/RunPreparation.h"

#include "ui/model/jobs/TimeLimit.h"

namespace mw {

std::optional<PreparedRun> prepareRunSoon(const Game& game, const Move& move, Job& job,
                                          const std::function<void(PreparedRun)>& done)
{
    constexpr int mostQuickLines = 100'000;
    const Program& program = move.kind == Move::Kind::Drive ? move.splice.inserted : game.queue();
    if (program.size() <= mostQuickLines) {
        if (auto prepared = prepareRun(game, move, limitedTo(std::chrono::milliseconds(5))))
            return prepared;
    }
    job.start([game, move](const Task& task) { return prepareRun(game, move, task); },
              [done](std::optional<PreparedRun> prepared) { done(std::move(*prepared)); });
    return std::nullopt;
}

} // namespace mw
