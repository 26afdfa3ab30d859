#include "core/teaching/LevelMarker.h"

#include "core/language/Parser.h"
#include "core/play/Stars.h"
#include "core/repair/RepairSearch.h"
#include "core/solver/KnownRoutes.h"

#include <Qt>

namespace mw {

LevelMarker::LevelMarker(const Level& level, Solution par, const Examiner& examiner, const Task& task)
    : m_level(level), m_version(LevelVersions::versionOf(contentId(level), level, {})), m_par(std::move(par)),
      m_examiner(examiner), m_task(task)
{
}

void LevelMarker::markProgram(Grade& grade, const Program& program) const
{
    grade.program = program;
    grade.blocks = countBlocks(program);
    grade.run = runProgram(m_level, program, m_task);
    finish(grade);
}

void LevelMarker::finish(Grade& grade) const
{
    const RunReport& run = *grade.run;
    if (run.outcome == Outcome::Error) {
        grade.message = m_level.playedMazes() > 1
                            ? Text::tr("maze %1: %2").arg(QString::number(run.maze + 1), run.errorText())
                            : run.errorText();
    } else if (!grade.isWin()) {
        grade.message = Grade{.run = run}.stumbles().front().text(m_level);
    } else {
        if (m_level.maxBlocks && grade.blocks > *m_level.maxBlocks)
            grade.message = Text::tr("over the limit of %n block(s)", nullptr, *m_level.maxBlocks);
        grade.par = withPlayersWin(m_level, m_par, grade.program).par();
    }
}

/// The work on this very level comes first, and then that on other versions of it.
QList<const LevelWork*> LevelMarker::entriesIn(const StudentWork& work) const
{
    QList<const LevelWork*> same;
    QList<const LevelWork*> namesakes;
    QList<const LevelWork*> sameTitle;
    const auto isInFirstPack = [&](const LevelWork& entry) {
        return entry.version.origin.packTitle == work.levels.front().version.origin.packTitle;
    };
    const bool hasOnePack = std::ranges::all_of(work.levels, isInFirstPack);
    for (const LevelWork& entry : work.levels) {
        const LevelVersions::Version& known = entry.version;
        const bool hasTitle = !known.title.isEmpty() && known.title == m_version.title;
        // Levels of two packs may have one name, and nothing else in common.
        const bool mayBeSame = hasOnePack || hasTitle || known.mazesId == m_version.mazesId;
        if (known.id == m_version.id)
            same.append(&entry);
        else if (mayBeSame && known.name.compare(m_version.name, Qt::CaseInsensitive) == 0)
            namesakes.append(&entry);
        else if (hasTitle && (!known.origin.inPack || known.mazesId == m_version.mazesId))
            sameTitle.append(&entry);
    }
    if (!same.isEmpty())
        return same;
    return namesakes.isEmpty() ? sameTitle : namesakes;
}

std::optional<Grade> LevelMarker::byReplay(Grade grade, const LevelWork& entry) const
{
    if (!entry.replay || !entry.win)
        return std::nullopt;
    grade.replay = entry.replay;
    grade.replay->level = m_level;
    const std::optional<Achievement> win = m_examiner.winOf(*grade.replay);
    if (!win)
        return std::nullopt;
    failureOf([&] { grade.program = parseProgram(win->program, m_level); });
    grade.blocks = win->blocks;
    grade.run = {.outcome = Outcome::Won, .commands = win->commands};
    grade.assisted = win->assisted || entry.win->assisted;
    finish(grade);
    return grade;
}

/// The program of the win, which may win where its replay no longer does, and the unfinished ones.
QList<Grade> LevelMarker::byPrograms(const Grade& blank, const LevelWork& entry) const
{
    QList<Grade> grades;
    const auto add = [&](const QString& text, bool assisted) {
        if (text.isEmpty())
            return;
        Grade& grade = grades.emplaceBack(blank);
        grade.assisted = assisted;
        grade.message = failureOf([&] { markProgram(grade, parseProgram(text, m_level)); }).value_or(grade.message);
    };
    if (entry.win)
        add(entry.win->program, entry.win->assisted);
    for (const StoredQueue& queue : entry.queues)
        add(printProgram(queue.lines), queue.assisted || entry.effort.hasHelp());
    add(entry.effort.lastLoser, entry.effort.hasHelp());
    return grades;
}

bool LevelMarker::isBetter(const Grade& one, const Grade& other) const
{
    if (!one.isWin() || !other.isWin())
        return one.isWin() || (one.run && !other.run);
    const auto achievementOf = [this](const Grade& grade) {
        return Achievement{starsFor(m_level, grade.run->commands, grade.blocks, grade.par), grade.run->commands,
                           grade.blocks, grade.assisted};
    };
    return achievementOf(one).beats(achievementOf(other), m_level.maxBlocks.has_value());
}

void LevelMarker::markWork(Grade& grade, const StudentWork& work) const
{
    const QList<const LevelWork*> entries = entriesIn(work);
    QList<Grade> grades;
    Effort effort;
    int earlierStars = 0;
    for (const LevelWork* entry : entries) {
        effort.merge(entry->effort);
        earlierStars = std::max(earlierStars, entry->win && entry->version.id != m_version.id ? entry->win->stars : 0);
        if (const auto replayed = byReplay(grade, *entry))
            grades.append(*replayed);
        else if (!m_level.isPrediction())
            grades += byPrograms(grade, *entry);
    }
    const auto best =
        std::ranges::min_element(grades, [this](const Grade& one, const Grade& other) { return isBetter(one, other); });
    if (best != grades.end()) {
        grade = *best;
    } else if (m_level.isPrediction() && effort.attempts > 0) {
        grade.run = RunReport();
        grade.message = Text::tr("no guess was right");
    } else {
        grade.isMissing = true;
        grade.message = Text::tr("there is no program for this level");
    }
    grade.effort = effort;
    grade.assisted = grade.assisted && grade.isWin();

    QStringList remarks{grade.message};
    if (grade.assisted)
        remarks.append(Text::tr("assisted"));
    if (earlierStars > 0)
        remarks.append(Text::tr("the student had another version of this level, and earned %n star(s) there", nullptr,
                                earlierStars));
    remarks.removeAll(QString());
    grade.message = remarks.join("; ");
}

void LevelMarker::findRepairOf(Grade& grade) const
{
    constexpr RepairBounds oneQuickEdit{.mostEdits = 1, .mostWork = 3'000'000};
    const bool isRight = grade.isWin() && grade.blocks <= m_level.maxBlocks.value_or(grade.blocks);
    // Starter code is one edit from right by design.
    if (!grade.run || isRight || grade.program.isEmpty() || grade.program == starterOf(m_level))
        return;
    if (const auto repair = findRepair(m_level, grade.program, m_task, oneQuickEdit); repair && repair->edits == 1)
        grade.repair = repair->first.changeText(grade.program);
}

} // namespace mw
