#pragma once

#include "app/cli/Invocation.h"
#include "core/generate/Generator.h"
#include "core/language/Parser.h"
#include "ui/drawing/formats/PictureExport.h"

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
Subcommand pythonCommand();
Subcommand hintCommand();

/// What `run`, `hint` and `python` share. The path `-` is the standard input.
ParsedLines readProgramArgument(const QString& path, const Properties& rules);

/// What `convert` and `generate` share. Writing gives what was lost, and throws for a loss without `--allow-loss`.
QCommandLineOption allowLossOption();
QStringList writeLevelAs(const Invocation& call, const Level& level, const QString& path,
                         const PictureOptions& options = {});

/// What `generate` and `worksheet` share.
QList<QCommandLineOption> recipeOptions();
Recipe recipeOf(Invocation& call);

} // namespace mw::cli
