#pragma once

#include "core/base/Limits.h"
#include "core/base/Task.h"
#include "core/formats/Recording.h"
#include "ui/model/bots/BotLink.h"
#include "ui/model/bots/BotSetup.h"

namespace mw {

struct TrialLimits {
    bool untilGoal = false;
    int commands = 100'000;
    std::chrono::milliseconds time = limits::searchTime;
    bool keepsRun = false; ///< So that it can be watched.
};

struct Trial {
    BotLink::Verdict verdict;
    Statistics statistics;
    int commands = 0;
    QString warning;      ///< Where the maze would mislead a bot that was written for mms.
    QString log;          ///< The end of what it wrote, with any bad requests.
    QByteArray packedRun; ///< Its requests, or the first few megabytes of them.

    Recording recordingOn(const Level& level) const;
};

/// Runs the command that builds a bot, and throws where that fails.
void buildBot(const BotSetup& setup, const Task& task);

/// Runs a bot on a level without a window, until it or a limit ends the run.
Trial tryBot(const Level& level, const QStringList& command, const QString& folder, const TrialLimits& limits,
             const Task& task = {});

} // namespace mw
