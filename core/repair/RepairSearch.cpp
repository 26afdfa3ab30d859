#include "core/repair/RepairSearch.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/repair/EditChoices.h"
#include "core/repair/LineChoices.h"
#include "core/repair/ListRepair.h"
#include "core/repair/Rehearsal.h"
#include "core/solver/Solver.h"

#include <atomic>

namespace mw {

namespace {

/// A winning program, with what decides between two that took as many edits. The lower rank is the better.
struct Candidate {
    Repair repair;
    std::array<qint64, 8> rank{};
};
using Best = std::optional<Candidate>;

void keepBetter(Best& best, Best other)
{
    if (other && (!best || other->rank < best->rank))
        best = std::move(other);
}

Program edited(Program program, const StatementEdit& edit)
{
    edit.spliceFor(program).applyTo(program);
    return program;
}

/// Enough for a bot that tries every passage, and a program as long as this one.
int stepLimitFor(const QList<World>& starts, const Program& program)
{
    constexpr qint64 stepsPerCell = 40;
    qint64 steps = 0;
    for (const World& world : starts)
        steps = std::max(steps, world.grid().cellCount() * stepsPerCell);
    for (const Line& line : program)
        steps += stepsPerCell + qint64{std::min(line.count, 1000)} * 4;
    return static_cast<int>(std::min<qint64>(steps + 1000, limits::steps));
}

/// Counts each test that stands just inside the same test, and each branch that does what the next one does.
int countNonsense(const Program& program)
{
    int count = 0;
    for (int row = 0; row < program.size(); ++row) {
        const Line& line = program[row];
        if (!line.opens() || line.kind == LineKind::Repeat)
            continue;
        const int closer = closerOf(program, row);
        const bool hasTwin =
            program[closer].opens() &&
            program.mid(row + 1, closer - row - 1) == program.mid(closer + 1, closerOf(program, closer) - closer - 1);
        count += hasTwin || program[row + 1] == line ? 1 : 0;
    }
    return count;
}

/// Where the author spoilt their own program to make the task, that program is what their hints lead to.
Program intendedAnswerOf(const Level& level)
{
    Program answer;
    if (level.teaching.task == TaskKind::Fix || level.teaching.task == TaskKind::Finish)
        failureOf([&] { answer = parseProgram(level.solution, level); });
    return withoutComments(answer);
}

class Search {
public:
    Search(const Level& level, const QList<World>& starts, const Program& program, const Task& task,
           bool avoidsNonsense)
        : m_level(level), m_program(program), m_task(task), m_avoidsNonsense(avoidsNonsense), m_choices(level, program),
          m_rehearsal(starts, stepLimitFor(starts, program)),
          m_hasNames(std::ranges::any_of(
              program, [](const Line& line) { return line.kind == LineKind::Def || line.kind == LineKind::Assign; })),
          m_record(m_rehearsal.record(program)), m_isReached(placesWorthEditing(program, m_rehearsal))
    {
    }

    const LineChoices& choices() const { return m_choices; }
    void allowWork(qint64 steps) { m_workLeft = std::min(m_workLeft.load(), steps); }
    bool isStopped() const { return m_workLeft <= 0 || m_task.stopped(); }

    /// One edit is tried in full. Of several, the plainest that win are taken.
    std::optional<Repair> withEdits(int edits)
    {
        Best best;
        for (int oddness = 0; oddness <= edits * oddest && (!best || edits == 1) && !isStopped(); ++oddness) {
            for (int first = std::max(oddness - (edits - 1) * oddest, 0); first <= std::min(oddness, oddest); ++first)
                keepBetter(best, beginningWith(static_cast<Oddness>(first), edits, oddness));
        }
        return best ? std::optional(best->repair) : std::nullopt;
    }

    /// Puts several statements in a row inside one block. That takes an edit for each, but is one idea to a learner.
    std::optional<Repair> byWrappingSeveral()
    {
        constexpr int mostStatements = 12;
        const auto beginsStatement = [this](int row) {
            return row < m_program.size() && !m_program[row].closes() && m_program[row].kind != LineKind::Def;
        };
        Best best;
        for (int statements = 2; statements <= mostStatements && !best; ++statements) {
            for (int row = 0; row < m_program.size() && !isStopped(); ++row) {
                RowRange rows{row, row};
                int taken = 0;
                for (; taken < statements && beginsStatement(rows.end);
                     rows.end = wholeStatements(m_program, {rows.end, rows.end + 1}).end)
                    taken += m_program[rows.end].kind == LineKind::Comment ? 0 : 1;
                if (taken < statements || !m_isReached[row])
                    continue;
                for (const Line& opener : m_choices.openers()) {
                    const StatementEdit edit{StatementEdit::Kind::Wrap, rows, opener};
                    keepBetter(best, judge(edited(m_program, edit), {edit, statements}, m_rehearsal));
                }
                m_workLeft -= m_rehearsal.takeWork();
            }
        }
        return best ? std::optional(best->repair) : std::nullopt;
    }

private:
    /// What the repairs in one branch of the search have in common.
    struct Branch {
        StatementEdit first;
        int edits = 0;
        int oddness = 0;
    };

    bool isOverLimit(const Program& program) const
    {
        return m_level.maxBlocks && countBlocks(program) > *m_level.maxBlocks;
    }
    /// Only a name can make an edit leave the rules of the language.
    bool isSound(const Program& program) const { return !m_hasNames || !findFault(program, m_level); }

    std::vector<bool> placesWorthEditing(const Program& program, Rehearsal& rehearsal) const
    {
        return isOverLimit(program) ? std::vector<bool>(program.size() + 1, true) : rehearsal.reachedPlaces(program);
    }

    Best beginningWith(Oddness firstOddness, int edits, int oddness)
    {
        const std::vector<StatementEdit> firsts = editsOf(m_program, m_choices, firstOddness, m_isReached);
        const auto explore = [&](const StatementEdit& first, Rehearsal& rehearsal) {
            const int oddnessLeft = oddness - static_cast<int>(firstOddness);
            return isStopped() ? Best()
                               : goOn(m_program, first, m_isReached, edits - 1, oddnessLeft, {first, edits, oddness},
                                      rehearsal);
        };
        Best best;
        if (edits == 1) {
            for (const StatementEdit& first : firsts)
                keepBetter(best, explore(first, m_rehearsal));
            return best;
        }
        const auto exploreApart = [&](const StatementEdit& first) {
            Rehearsal own = m_rehearsal;
            return explore(first, own);
        };
        for (const Best& found : mapInParallel(QList<StatementEdit>(firsts.begin(), firsts.end()), exploreApart))
            keepBetter(best, found);
        return best;
    }

    /// Makes the edit, and then that many more.
    Best goOn(const Program& before, const StatementEdit& edit, const std::vector<bool>& wasReached, int editsLeft,
              int oddnessLeft, const Branch& branch, Rehearsal& rehearsal)
    {
        const Program program = edited(before, edit);
        if (editsLeft == 0) {
            Best found = judge(program, branch, rehearsal);
            m_workLeft.fetch_sub(rehearsal.takeWork() + 1, std::memory_order_relaxed);
            return found;
        }
        if (!isSound(program))
            return {};
        const std::vector<bool> isReached = placesWorthEditing(program, rehearsal);
        Best best;
        for (int next = std::max(oddnessLeft - (editsLeft - 1) * oddest, 0); next <= std::min(oddnessLeft, oddest);
             ++next) {
            int tried = 0;
            for (const StatementEdit& further : editsOf(program, m_choices, static_cast<Oddness>(next), isReached)) {
                // Two edits that have nothing to do with each other are tried in one order only: the upper one first.
                if (further.span().end < edit.span().first && touchesReachedPlace(further, wasReached))
                    continue;
                if ((editsLeft > 1 || ++tried % 64 == 0) && isStopped())
                    return best;
                keepBetter(best,
                           goOn(program, further, isReached, editsLeft - 1, oddnessLeft - next, branch, rehearsal));
            }
        }
        return best;
    }

    Best judge(const Program& program, const Branch& branch, Rehearsal& rehearsal) const
    {
        if (isOverLimit(program) || !isSound(program) || !rehearsal.wins(program) || findFault(program, m_level))
            return {};
        const int nonsense = std::max(countNonsense(program) - countNonsense(m_program), 0);
        if (m_avoidsNonsense && nonsense > 0)
            return {};

        const Rehearsal::Record record = rehearsal.record(program);
        qint64 wayKept = 0;
        for (std::size_t maze = 0; maze < record.ways.size(); ++maze)
            wayKept += std::ranges::mismatch(record.ways[maze], m_record.ways[maze]).in1 - record.ways[maze].begin();
        const int blocks = countBlocks(program);
        // Any edit may take away a statement with its count, but not a block and all that is in it.
        const int blocksLost = std::max(countBlocks(m_program) - blocks - 2 * branch.edits, 0);
        const int linesDragged = branch.first.kind == StatementEdit::Kind::Move ? branch.first.rows.size() - 1 : 0;
        return Candidate{{branch.edits, program, branch.first},
                         {withoutComments(program) == m_intended ? 0 : 1, nonsense, blocksLost + linesDragged, -wayKept,
                          branch.oddness, record.commands, blocks, -branch.first.rows.first}};
    }

    const Level& m_level;
    const Program& m_program;
    const Task& m_task;
    bool m_avoidsNonsense;
    Program m_intended = intendedAnswerOf(m_level);
    LineChoices m_choices;
    Rehearsal m_rehearsal;
    bool m_hasNames;
    Rehearsal::Record m_record;
    std::vector<bool> m_isReached;
    std::atomic<qint64> m_workLeft = std::numeric_limits<qint64>::max();
};

QList<World> startsOf(const Level& level, const std::optional<World>& start)
{
    QList<World> starts;
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        starts.append(start && level.playedMazes() == 1 ? *start : World(level, maze));
        starts.back().takeEdits();
    }
    return starts;
}

/// A rehearsal gives up on a long run, which may still win.
bool winsEverywhere(const QList<World>& starts, const Program& program, const Task& task, qint64 mostSteps)
{
    constexpr int stepsBetweenPolls = 100'000;
    return std::ranges::all_of(starts, [&](World world) {
        Machine machine(program);
        do
            machine.runTo(world, machine.steps() + stepsBetweenPolls);
        while (!machine.outcome() && machine.steps() < mostSteps && !task.stopped());
        return machine.outcome() == Outcome::Won;
    });
}

} // namespace

std::optional<Repair> findRepair(const Level& level, const Program& program, const Task& task, RepairBounds bounds,
                                 const std::optional<World>& start)
{
    constexpr qint64 workToBeatKnownRepair = 30'000'000;
    const QList<World> starts = startsOf(level, start);
    if (countBlocks(program) <= level.maxBlocks.value_or(limits::statements) &&
        winsEverywhere(starts, program, task, bounds.mostWork))
        return Repair{0, program};
    if (program.size() > limits::repairLines)
        return std::nullopt;

    Search search(level, starts, program, task, bounds.avoidsNonsense);
    search.allowWork(bounds.mostWork);
    if (auto single = search.withEdits(1); single || bounds.mostEdits == 1)
        return single;
    const auto isLost = [&](const World& world) {
        return findAnyRoute(world, level.commands, task).status == SearchStatus::Unsolvable;
    };
    if (std::ranges::any_of(starts, isLost))
        return std::nullopt;

    // These two find repairs of any size, but do not try every kind of edit.
    std::optional<Repair> known = search.byWrappingSeveral();
    if (const auto listed =
            level.maxBlocks ? std::nullopt : repairList(starts.front(), program, search.choices(), task);
        listed && (!known || listed->edits < known->edits))
        known = listed;
    for (int edits = 2; edits <= bounds.mostEdits && (!known || edits < known->edits) && !search.isStopped(); ++edits) {
        if (known)
            search.allowWork(workToBeatKnownRepair);
        if (auto found = search.withEdits(edits))
            return found;
    }
    return known;
}

} // namespace mw
