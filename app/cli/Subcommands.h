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
Subcommand bookCommand();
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

QStringList namesOf(const QList<QCommandLineOption>& options);

/// How walls and paper look, in a book or in one picture.
QList<QCommandLineOption> lookOptions();
PictureOptions lookOf(const Invocation& call);
/// Those, and the rest for one picture. An option that a file with that ending cannot heed is refused.
QList<QCommandLineOption> pictureOptions();
PictureOptions pictureOptionsOf(const Invocation& call, const QString& ending);

/// What a book settles for itself, since it takes more values for these options.
struct RecipeChoices {
    std::optional<ShapeKind> shape;
    bool takesOutline = true;
};

/// What `generate`, `worksheet` and `book` share.
QList<QCommandLineOption> recipeOptions();
Recipe recipeOf(Invocation& call, RecipeChoices choices = {});
QSize roomsOf(const Invocation& call, const QString& option, ShapeKind shape);

} // namespace mw::cli
