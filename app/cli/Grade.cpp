#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "ui/jobs/Job.h"
#include "ui/jobs/TimeLimit.h"

namespace mw::cli {
namespace {

Exit gradeClass(Invocation& call)
{
    const QString path = call.output();
    const auto time = call.seconds();
    Exit exit = Exit::Yes;
    const QList<Level> levels = call.readLevels(call.arguments(1), &exit);
    if (levels.isEmpty())
        return exit;
    const Marks marks = gradeFolder(
        levels, call.text("programs"), [time](const Level& level) { return solve(level, limitedTo(time)).par(); },
        consoleTask());
    writeFile(path, marks.toCsv());
    const auto wins =
        static_cast<int>(std::ranges::count_if(marks.grades, [](const Grade& grade) { return grade.stars > 0; }));
    const QString text =
        Text::tr("%n student(s); %1 of %2 programs win", nullptr, static_cast<int>(marks.students.size()))
            .arg(wins)
            .arg(marks.grades.size());
    call.report({path},
                {{"students", marks.students.size()},
                 {"levels", marks.levels.size()},
                 {"won", wins},
                 {"notes", QJsonArray::fromStringList(marks.notes)}},
                (QStringList{text} + marks.notes).join("\n  "));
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
                          secondsOption()}),
            gradeClass};
}

} // namespace mw::cli
