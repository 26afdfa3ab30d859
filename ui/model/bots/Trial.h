#pragma once

#include "core/base/Limits.h"
#include "core/base/Task.h"
#include "ui/model/bots/BotLink.h"

namespace mw {

struct TrialLimits {
    bool untilGoal = false;
    int commands = 100'000;
    std::chrono::milliseconds time = limits::searchTime;
};

struct Trial {
    BotLink::Verdict verdict;
    Statistics statistics;
    int commands = 0;
};

/// Runs a bot on a level without a window, until it or a limit ends the run.
Trial tryBot(const Level& level, const QStringList& command, const QString& folder, const TrialLimits& limits,
             const Task& task = {});

} // namespace mw
