#pragma once

#include "app/cli/Invocation.h"
#include "core/generate/Generator.h"

#include <QJsonArray>

namespace mw::cli {

Subcommand runCommand();
Subcommand infoCommand();
Subcommand solveCommand();
Subcommand checkCommand();
Subcommand generateCommand();
Subcommand convertCommand();
Subcommand worksheetCommand();
Subcommand replayCommand();
Subcommand gradeCommand();
Subcommand botCommand();

/// What `generate` and `worksheet` share.
QList<QCommandLineOption> recipeOptions();
Recipe recipeOf(const Invocation& call);

} // namespace mw::cli
