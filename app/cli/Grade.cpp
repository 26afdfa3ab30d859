#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "core/teaching/HandIns.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw::cli {
namespace {

Exit gradeClass(Invocation& call)
{
    if (isHandedIn(call.text("o"), call.text("programs")))
        call.protectInputs({call.text("o")});
    const QString path = call.output(Content::Table);
    const auto time = call.seconds();
    Exit exit = Exit::Yes;
    const NamedLevels levelSet = call.readLevels(call.arguments(1), &exit);
    if (levelSet.levels.isEmpty())
        return exit;
    const Marks marks = gradeFolder(
        levelSet.levels, call.text("programs"), [time](const Level& level) { return solve(level, limitedTo(time)); },
        consoleTask());

    writeFile(path, marks.toCsv());
    const auto wins =
        static_cast<int>(std::ranges::count_if(marks.grades, [](const Grade& grade) { return grade.stars > 0; }));
    const QString text =
        Text::tr("%n student(s); %1 of %2 programs win", nullptr, static_cast<int>(marks.students.size()))
            .arg(wins)
            .arg(marks.grades.size());
    const QStringList notes = levelSet.notes + marks.notes;
    call.report({.file = path, .notes = notes},
                {{"students", marks.students.size()},
                 {"levels", marks.levels.size()},
                 {"won", wins},
                 {"notes", QJsonArray::fromStringList(notes)}},
                text);
    return exit;
}

} // namespace

Subcommand gradeCommand()
{
    return {"grade",
            "LEVEL_OR_PACK... --programs FOLDER -o FILE.csv",
            Text::tr("Mark a class's programs."),
            "lessons.mwpack --programs handed-in -o marks.csv",
            levelOptions({{"programs", Text::tr("Holds <student>/<level name>.bot."), "FOLDER"},
                          {{"o", "output"}, Text::tr("The table to write."), "FILE"},
                          secondsOption(),
                          forceOption()}),
            gradeClass};
}

} // namespace mw::cli
