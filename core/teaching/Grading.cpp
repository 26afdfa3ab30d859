#include "core/teaching/Grading.h"

#include "core/base/Documents.h"
#include "core/base/Memory.h"
#include "core/base/Parallel.h"
#include "core/language/Parser.h"
#include "core/play/Stars.h"
#include "core/teaching/HandIns.h"
#include "core/teaching/LevelMarker.h"

#include <atomic>

namespace mw {

namespace {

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

void markHandIn(Grade& grade, const HandIn& handIn, const Level& level, const QString& looseLevelName,
                const LevelMarker& marker)
{
    QList<HandedFile> copies = handIn.programs.values(looseLevelName);
    std::ranges::sort(copies, {}, &HandedFile::name);
    const auto mark = [&] {
        if (handIn.work)
            marker.markWork(grade, *handIn.work);
        else if (!copies.isEmpty())
            marker.markProgram(grade, programIn(copies, level));
    };
    grade.message = failureOf([&] { withinMemory(mark); }).value_or(grade.message);
}

/// Tells each grade of a level who else has its program, and looks for one repair for all of those.
void compareGrades(const QList<Grade*>& grades, const Level& level, const LevelMarker& marker)
{
    constexpr int mostNamed = 40;
    const QStringList starter = statementsOf(starterOf(level));
    QHash<QStringList, QList<Grade*>> groups;
    for (Grade* grade : grades) {
        if (!grade->program.isEmpty())
            groups[statementsOf(grade->program)].append(grade);
    }
    groups.remove(starter);
    for (const QList<Grade*>& group : std::as_const(groups)) {
        QStringList students;
        for (const Grade* grade : group.mid(0, mostNamed + 1))
            students.append(grade->student);
        for (Grade* grade : group) {
            // A repair names lines, and comments shift those.
            if (grade != group.front() && grade->program == group.front()->program)
                grade->repair = group.front()->repair;
            else
                marker.findRepairOf(*grade);
            grade->sameAs = students;
            grade->sameAs.removeOne(grade->student);
        }
    }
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
        if (grade.isWin())
            grade.stars = starsFor(marks.levels.at(grade.level), grade.run->commands, grade.blocks, grade.par);
        if (!grade.par || pars[grade.level].status == SearchStatus::Optimal)
            continue;
        const QString caveat = Text::tr("par is not proved: %1 is the best known").arg(*grade.par);
        grade.message = grade.message.isEmpty() ? caveat : grade.message + "; " + caveat;
    }
}

} // namespace

Marks gradeClass(const QList<Level>& levels, const QStringList& paths, const Examiner& examiner, const Task& task)
{
    const QStringList names = looseNamesOf(levels);
    const ClassFolder found = readClassFolder(paths);
    const QList<Solution> pars = mapInParallel(levels, examiner.parOf);
    std::vector<LevelMarker> markers;
    markers.reserve(levels.size());
    for (int level = 0; level < levels.size(); ++level)
        markers.emplace_back(levels[level], pars[level], examiner, task);
    Marks marks{.levels = levels, .notes = found.notes};
    marks.grades.reserve(levels.size() * found.handIns.size());
    for (const HandIn& handIn : found.handIns) {
        marks.students.append(handIn.student);
        QStringList unmatched = handIn.programs.uniqueKeys();
        unmatched.removeIf([&](const QString& name) { return names.contains(name); });
        for (int level = 0; level < levels.size(); ++level) {
            marks.grades.append({.student = handIn.student, .level = level});
            if (!handIn.work && !handIn.programs.contains(names[level]))
                explainAbsence(marks.grades.back(), levels[level], handIn, unmatched);
        }
        marks.notes += notesOnUnusedFiles(handIn, unmatched);
    }

    std::atomic<int> done = 0;
    const qsizetype total = marks.grades.size();
    const Grade* first = marks.grades.data();
    forEachInParallel(marks.grades.begin(), marks.grades.end(), [&](Grade& grade) {
        const HandIn& handIn = found.handIns[(&grade - first) / levels.size()];
        if (!task.stopped())
            markHandIn(grade, handIn, levels[grade.level], names[grade.level], markers[grade.level]);
        task.progress(static_cast<int>(qint64{++done} * 100 / total));
    });
    QList<QList<Grade*>> byLevel(levels.size());
    for (Grade& grade : marks.grades)
        byLevel[grade.level].append(&grade);
    forEachInParallel(byLevel.begin(), byLevel.end(), [&](const QList<Grade*>& grades) {
        compareGrades(grades, levels[grades.front()->level], markers[grades.front()->level]);
    });
    awardStars(marks, pars);
    return marks;
}

} // namespace mw
