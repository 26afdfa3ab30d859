#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "core/teaching/HandIns.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/profile/Wins.h"

#include <QFileInfo>

namespace mw::cli {
namespace {

QString checkedOutput(Invocation& call, const QString& option, const QStringList& handedIn)
{
    QString path = call.text(option);
    if (std::ranges::any_of(handedIn, [&](const QString& place) { return isHandedIn(path, place); }))
        call.protectInputs({path});
    call.checkOutput(path, Content::Table);
    return path;
}

QJsonObject commonFailuresOf(const Marks& marks)
{
    QJsonObject failures;
    for (int level = 0; level < marks.levels.size(); ++level) {
        if (const QString failure = marks.commonFailureOf(level); !failure.isEmpty())
            failures[marks.levels[level].name] = failure;
    }
    return failures;
}

Exit markClass(Invocation& call)
{
    // A shell turns `--programs *.mwwork` into one value, and arguments for the rest.
    QStringList handedIn = call.texts("programs");
    QStringList files;
    for (const QString& argument : call.arguments(1))
        (isWorkFileName(argument) ? handedIn : files).append(argument);
    if (files.isEmpty())
        throw Error(Text::tr("name the level or pack that the students worked on"));
    const bool wantsTable = call.has("o") || !call.has("markbook");
    const QString table = wantsTable ? checkedOutput(call, "o", handedIn) : QString();
    const QString markbook = call.has("markbook") ? checkedOutput(call, "markbook", handedIn) : QString();
    if (wantsTable && !markbook.isEmpty() &&
        (QFileInfo(table).absoluteFilePath() == QFileInfo(markbook).absoluteFilePath() || isSameFile(table, markbook)))
        throw Error(Text::tr("%1: -o and --markbook need a file each").arg(table));
    const auto time = call.seconds();
    Exit exit = Exit::Yes;
    const NamedLevels levelSet = call.readLevels(files, &exit);
    if (levelSet.levels.isEmpty())
        return exit;
    const Marks marks = gradeClass(levelSet.levels, handedIn, examinerWith(time), consoleTask());
    if (wantsTable)
        writeFile(table, marks.toCsv());
    if (!markbook.isEmpty())
        writeFile(markbook, marks.toMarkbook());
    const auto wins =
        static_cast<int>(std::ranges::count_if(marks.grades, [](const Grade& grade) { return grade.stars > 0; }));
    QString text = Text::tr("%n student(s); %1 of %2 programs win", nullptr, static_cast<int>(marks.students.size()))
                       .arg(wins)
                       .arg(marks.grades.size());
    const QJsonObject failures = commonFailuresOf(marks);
    for (const Level& level : marks.levels) {
        if (failures.contains(level.name))
            text += "\n  " + Text::tr("most common failure in %1: %2").arg(level.name, failures[level.name].toString());
    }
    const QStringList notes = levelSet.notes + marks.notes;
    call.report({.file = wantsTable ? table : markbook, .notes = notes},
                {{"students", marks.students.size()},
                 {"levels", marks.levels.size()},
                 {"won", wins},
                 {"commonFailures", failures},
                 {"notes", QJsonArray::fromStringList(notes)}},
                text);
    return exit;
}

} // namespace

Subcommand gradeCommand()
{
    return {
        "grade",
        "LEVEL_OR_PACK... --programs FOLDER -o FILE.csv",
        Text::tr("Mark a class's programs."),
        "lessons.mwpack --programs handed-in -o marks.csv",
        levelOptions(
            {{"programs",
              Text::tr(
                  "Holds each student's .mwwork file, or <student>/<level name>.bot. It may also be one such file."),
              "FOLDER"},
             {"markbook", Text::tr("Write a grid of stars, with a row for each student."), "FILE"},
             {{"o", "output"}, Text::tr("The table to write."), "FILE"},
             secondsOption(),
             forceOption()}),
        markClass};
}

} // namespace mw::cli
