#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/language/ProgramFile.h"
#include "core/smallest/Smallest.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw::cli {
namespace {

void writeProgram(const Invocation& call, const Program& program)
{
    const QString path = call.text("o");
    if (path == "-")
        return print(printProgram(program).trimmed());
    writeProgramFile(path, program);
}

Exit solveForBlocks(const Invocation& call, const Input& input)
{
    const SmallestProgram found =
        findSmallestProgram(input.level, limitedTo(call.seconds(), consoleTask(Text::tr("trying %1 blocks"))));
    QString text = statusNames(found.status);
    if (found.program)
        text += ", " + Text::tr("%n block(s)", nullptr, countBlocks(*found.program));
    if (found.status == SearchStatus::BestKnown || found.status == SearchStatus::Unknown)
        text += Text::tr("; none has fewer than %1").arg(found.lowerBound);
    if (found.program && call.has("o"))
        writeProgram(call, *found.program);
    call.report(input,
                {{"status", statusNames(found.status)},
                 {"blocks", found.program ? countBlocks(*found.program) : QJsonValue()},
                 {"lowerBound", found.lowerBound}},
                text);
    return found.program ? Exit::Yes : Exit::No;
}

Exit solveForPar(const Invocation& call, const Input& input)
{
    const Solution found = solve(input.level, limitedTo(call.seconds(), consoleTask()));
    if (found.hasRoute() && call.has("o"))
        writeProgram(call, programOf(found.commands));
    const QString status = statusNames(found.status);
    call.report(input, {{"status", status}, {"par", found.par() ? *found.par() : QJsonValue()}},
                found.par() ? Text::tr("%1, par %2").arg(status).arg(*found.par()) : status);
    return found.hasRoute() ? Exit::Yes : Exit::No;
}

Exit solveLevels(Invocation& call)
{
    const QStringList files = call.arguments(1);
    const auto solveOne = [&](const Input& input) {
        within(input.label(), [&] { requirePlayable(input.level); });
        return call.has("blocks") ? solveForBlocks(call, input) : solveForPar(call, input);
    };
    call.seconds();
    if (!call.has("o"))
        return call.forEachLevel(files, solveOne);
    if (files.size() > 1)
        throw Error(Text::tr("-o takes the program of one level, and there are several"));
    if (call.text("o") != "-")
        call.output(Content::Program);
    return solveOne(call.readOne(files.front()));
}

} // namespace

Subcommand solveCommand()
{
    return {"solve",
            "LEVEL...",
            Text::tr("Find par, or the smallest program."),
            "maze.mwlevel -o route.bot",
            levelOptions({{{"o", "output"}, Text::tr("Write the program to this file."), "PROGRAM"},
                          {"blocks", Text::tr("Find the program with the fewest blocks.")},
                          secondsOption(),
                          forceOption()}),
            solveLevels};
}

} // namespace mw::cli
