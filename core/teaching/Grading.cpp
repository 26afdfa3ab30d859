#include "core/teaching/Grading.h"

#include "core/base/Documents.h"
#include "core/base/Parallel.h"
#include "core/formats/Csv.h"
#include "core/language/Parser.h"
#include "core/play/Stars.h"
#include "core/solver/KnownRoutes.h"
#include "core/teaching/HandIns.h"

#include <atomic>

namespace mw {

namespace {

QString runMessage(const Level& level, const RunReport& run, int blocks)
{
    QString message;
    if (run.outcome == Outcome::Won)
        return level.maxBlocks && blocks > *level.maxBlocks
                   ? Text::tr("over the limit of %n block(s)", nullptr, *level.maxBlocks)
                   : message;
    if (run.outcome == Outcome::Endless)
        message = Text::tr("the program never ends");
    else if (run.outcome == Outcome::Error)
        message = run.errorText();
    else
        message = (run.outcome == Outcome::Fell ? Text::tr("fell into the pit at %1")
                                                : Text::tr("stopped at %1 without winning"))
                      .arg(positionText(run.bot.position));
    return level.playedMazes() > 1 ? Text::tr("maze %1: %2").arg(QString::number(run.maze + 1), message) : message;
}

QStringList statementsOf(const Program& program)
{
    QStringList statements;
    for (const Line& line : program) {
        if (line.kind != LineKind::Comment)
            statements.append(line.code().toCaseFolded());
    }
    return statements;
}

/// The one program that all copies hold, whatever their comments.
Program programIn(const QList<HandedFile>& copies, const Level& level)
{
    const auto read = [&](const HandedFile& file) {
        return within(file.name, [&] { return readProgram(readNativeFile(file.path, limits::programBytes), level); });
    };
    Program program = read(copies.front());
    for (const HandedFile& copy : copies.sliced(1)) {
        if (statementsOf(read(copy)) != statementsOf(program))
            throw Error(Text::tr("%1 and %2 hold different programs").arg(copies.front().name, copy.name));
    }
    return program;
}

void runCopies(Grade& grade, const QList<HandedFile>& copies, const Level& level, const Solution& par, const Task& task)
{
    const auto failure = failureOf([&] {
        const Program program = programIn(copies, level);
        grade.file = copies.front().path;
        grade.blocks = countBlocks(program);
        grade.run = runProgram(level, program, task);
        grade.message = runMessage(level, *grade.run, grade.blocks);
        if (grade.run->outcome == Outcome::Won)
            grade.par = withPlayersWin(level, par, program).par();
    });
    grade.message = failure.value_or(grade.message);
}

/// `unmatched` names the student's programs that belong to no level.
void explainAbsence(Grade& grade, const Level& level, const HandIn& handIn, const QStringList& unmatched)
{
    const QString namesake = handIn.otherFiles.value(looseName(level.name)).name;
    const QString kind = documentKindByName(namesake);
    grade.isMissing = kind.isEmpty() && handIn.failure.isEmpty();
    if (!grade.isMissing) {
        grade.message = kind.isEmpty() ? handIn.failure
                                       : Text::tr("%1 is %2, and a program must be plain text").arg(namesake, kind);
        return;
    }
    const auto zip = std::ranges::find_if(
        handIn.otherFiles, [](const HandedFile& file) { return file.name.endsWith(".zip", Qt::CaseInsensitive); });
    const QString near =
        namesake.isEmpty() ? handIn.programs.value(nearestName(looseName(level.name), unmatched)).name : namesake;
    if (!near.isEmpty())
        grade.message = Text::tr("there is no %1.bot; is %2 meant?").arg(level.name, near);
    else if (zip != handIn.otherFiles.end())
        grade.message =
            Text::tr("there is no %1.bot; %2 is a zip file, so unpack it and mark again").arg(level.name, zip->name);
    else
        grade.message = Text::tr("there is no %1.bot").arg(level.name);
}

QStringList notesOnUnusedFiles(const HandIn& handIn, const QStringList& unmatched)
{
    QList<HandedFile> unused = handIn.otherFiles.values();
    for (const QString& name : unmatched)
        unused += handIn.programs.values(name);
    QStringList notes;
    for (const HandedFile& file : std::as_const(unused))
        notes.append(Text::tr("%1 is no level's program, and was passed over")
                         .arg(describeFile(handIn.student + '/' + file.name)));
    notes.sort();
    if (!handIn.failure.isEmpty())
        notes.append(handIn.student + ": " + handIn.failure);
    return notes;
}

QStringList looseNamesOf(const QList<Level>& levels)
{
    QStringList names;
    for (const Level& level : levels) {
        within(level.name, [&] { requirePlayable(level); });
        if (names.contains(looseName(level.name)))
            throw Error(
                Text::tr("two levels are named %1, so their programs cannot be told apart").arg(quoted(level.name)));
        names.append(looseName(level.name));
    }
    return names;
}

/// Where par is not proved, the whole class is measured against the best route that anybody found.
void awardStars(Marks& marks, const QList<Solution>& pars)
{
    QList<std::optional<int>> best;
    for (const Solution& par : pars)
        best.append(par.par());
    for (const Grade& grade : std::as_const(marks.grades)) {
        if (grade.par && (!best[grade.level] || grade.par < best[grade.level]))
            best[grade.level] = grade.par;
    }
    for (Grade& grade : marks.grades) {
        grade.par = best[grade.level];
        if (grade.run && grade.run->outcome == Outcome::Won)
            grade.stars = starsFor(marks.levels.at(grade.level), grade.run->commands, grade.blocks, grade.par);
        if (!grade.par || pars[grade.level].status == SearchStatus::Optimal)
            continue;
        const QString caveat = Text::tr("par is not proved: %1 is the best known").arg(*grade.par);
        grade.message = grade.message.isEmpty() ? caveat : grade.message + "; " + caveat;
    }
}

} // namespace

Marks gradeFolder(const QList<Level>& levels, const QString& folder, const std::function<Solution(const Level&)>& parOf,
                  const Task& task)
{
    const QStringList names = looseNamesOf(levels);
    const ClassFolder found = readClassFolder(folder);
    const QList<Solution> pars = mapInParallel(levels, parOf);
    Marks marks{.levels = levels, .notes = found.notes};
    marks.grades.reserve(levels.size() * found.handIns.size());
    for (const HandIn& handIn : found.handIns) {
        marks.students.append(handIn.student);
        QStringList unmatched = handIn.programs.uniqueKeys();
        unmatched.removeIf([&](const QString& name) { return names.contains(name); });
        for (int level = 0; level < levels.size(); ++level) {
            marks.grades.append({.student = handIn.student, .level = level});
            if (!handIn.programs.contains(names[level]))
                explainAbsence(marks.grades.back(), levels[level], handIn, unmatched);
        }
        marks.notes += notesOnUnusedFiles(handIn, unmatched);
    }

    std::atomic<int> done = 0;
    const qsizetype total = marks.grades.size();
    const Grade* first = marks.grades.data();
    forEachInParallel(marks.grades.begin(), marks.grades.end(), [&](Grade& grade) {
        const HandIn& handIn = found.handIns[(&grade - first) / levels.size()];
        QList<HandedFile> copies = handIn.programs.values(names[grade.level]);
        std::ranges::sort(copies, {}, &HandedFile::name);
        if (!copies.isEmpty() && !task.stopped())
            runCopies(grade, copies, levels[grade.level], pars[grade.level], task);
        task.progress(static_cast<int>(qint64{++done} * 100 / total));
    });
    awardStars(marks, pars);
    return marks;
}

QByteArray Marks::toCsv() const
{
    QList<QStringList> rows{
        {"student", "level", "outcome", "commands", "blocks", "withinLimit", "par", "stars", "message"}};
    for (const Grade& grade : grades) {
        const Level& level = levels[grade.level];
        const auto ifRun = [&](const QString& text) { return grade.run ? text : QString(); };
        rows.append({grade.student, level.name, grade.outcome(),
                     ifRun(QString::number(grade.run ? grade.run->commands : 0)), ifRun(QString::number(grade.blocks)),
                     ifRun(grade.blocks <= level.maxBlocks.value_or(grade.blocks) ? "true" : "false"),
                     grade.par ? QString::number(*grade.par) : QString(), QString::number(grade.stars), grade.message});
    }
    return writeCsv(rows);
}

} // namespace mw
