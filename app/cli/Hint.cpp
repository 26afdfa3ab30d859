#include "app/cli/Subcommands.h"
#include "core/language/ProgramFile.h"
#include "core/repair/RepairSearch.h"
#include "core/repair/StatementEdit.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw::cli {

namespace {

QString messageOf(const std::optional<Repair>& repair, const Program& program, const Numbering& numbering)
{
    if (!repair)
        return Text::tr("No small change was found that makes the program win.");
    if (repair->edits == 0)
        return Text::tr("The program wins already.");
    const QString change = repair->first.changeText(program, numbering);
    return repair->isOneChangeOf(program)
               ? change
               : Text::tr("It takes %n edit(s). The first: %1", nullptr, repair->edits).arg(change);
}

Exit repairProgram(Invocation& call)
{
    const QStringList files = call.arguments(2, 2);
    const auto time = call.seconds();
    const bool writesFile = call.has("o") && call.text("o") != "-";
    if (writesFile)
        call.output(Content::Program);
    const Input input = call.readOne(files[0]);
    within(input.label(), [&] { requirePlayable(input.level); });
    const ParsedLines given = readProgramArgument(files[1], input.level);
    const Numbering numbering = [&](int row) { return row < 0 ? 1 : given.places[row].line; };
    const std::optional<Repair> repair = findRepair(input.level, given.lines, limitedTo(time, consoleTask()));

    if (repair && writesFile)
        writeProgramFile(call.text("o"), repair->program);
    else if (repair && call.has("o"))
        print(printProgram(repair->program).trimmed());
    const bool hasEdit = repair && repair->edits > 0;
    const QString message = messageOf(repair, given.lines, numbering);
    call.report(input,
                {{"edits", repair ? repair->edits : QJsonValue()},
                 {"line", hasEdit ? numbering(repair->first.row()) : QJsonValue()},
                 {"message", message}},
                message);
    return repair ? Exit::Yes : Exit::No;
}

} // namespace

Subcommand hintCommand()
{
    return {"hint",
            "LEVEL PROGRAM",
            Text::tr("Find the smallest repair that makes a program win."),
            "maze.mwlevel attempt.bot -o repaired.bot",
            levelOptions({{{"o", "output"}, Text::tr("Write the repaired program to this file."), "PROGRAM"},
                          secondsOption(),
                          forceOption()}),
            repairProgram};
}

} // namespace mw::cli
