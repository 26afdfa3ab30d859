#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/language/Parser.h"

#include <QFile>

namespace mw::cli {
namespace {

QByteArray programBytes(const QString& path)
{
    // By its descriptor, since Qt for Windows takes the end of a piped stream for an error.
    QFile input;
    return path == "-" && input.open(fileno(stdin), QIODevice::ReadOnly) ? readAll(input, limits::programBytes)
                                                                         : readFile(path, limits::programBytes);
}

Exit runLevel(Invocation& call)
{
    const QStringList files = call.arguments(2, 2);
    const Input input = call.readOne(files[0]);
    within(input.label(), [&] { requirePlayable(input.level); });
    const Program program = readProgramArgument(files[1], input.level).lines;
    return call.reportRun(input, runProgram(input.level, program, consoleTask()), countBlocks(program));
}

} // namespace

ParsedLines readProgramArgument(const QString& path, const Properties& rules)
{
    return within(path == "-" ? Text::tr("standard input") : path,
                  [&] { return readPlacedProgram(programBytes(path), rules); });
}

Subcommand runCommand()
{
    return {"run",
            "LEVEL PROGRAM",
            Text::tr("Run a program once from the start; - reads it from standard input."),
            "maze.mwlevel route.bot",
            levelOptions(),
            runLevel};
}

} // namespace mw::cli
