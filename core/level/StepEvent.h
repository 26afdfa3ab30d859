#pragma once

#include "core/rules/BotState.h"
#include "core/rules/Command.h"
#include "core/rules/Step.h"

namespace mw {

/// One command as it was carried out: all that an animation, a log or a screen reader needs.
struct StepEvent {
    Command command = Command::Forward;
    StepResult result;
    BotState before;
    BotState after;

    bool usedPortal() const { return result.hasMoved() && result.target != after.position; }
    bool pulledLever() const { return after.barriersFlipped != before.barriersFlipped; }
    bool changedWorld() const { return !result.edits.isEmpty() || pulledLever(); }
};

/// "moveRight: took the red key at 3,4"
QString describe(const StepEvent& event);

} // namespace mw
