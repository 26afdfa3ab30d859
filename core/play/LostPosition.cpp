#include "core/play/LostPosition.h"

#include "core/solver/Winnability.h"

namespace mw {

bool isLost(const World& world, CommandSet commands, const Task& task)
{
    Winnability winnability(world, commands, task);
    // The last shot may just have been spent.
    const bool mayHaveChanged = winnability.mayChange() || world.bot().ammo != world.startState().ammo;
    return mayHaveChanged && winnability.judge(0) == Winnability::Verdict::Lost;
}

std::optional<int> lastWinnablePoint(Game game, QList<GameChange> history, const Task& task)
{
    while (!history.isEmpty() && !task.stopped()) {
        const GameChange change = history.takeLast();
        game.revert(change);
        if (change.altersWorld() &&
            judgeWinnability(game.world(), game.level().commands, task) == Winnability::Verdict::Winnable)
            return static_cast<int>(history.size());
    }
    return std::nullopt;
}

} // namespace mw
