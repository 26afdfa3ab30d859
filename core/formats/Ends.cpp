#include "core/formats/Ends.h"

#include "core/formats/ListedEnds.h"
#include "core/formats/MazeKeys.h"

namespace mw {
namespace {

bool inReadingOrder(QPoint a, QPoint b)
{
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

/// The open cells of the border. Where blocks are drawn two characters wide, so are the gaps, and a pair counts once.
QList<QPoint> blockGaps(const Grid& grid)
{
    QList<QPoint> open;
    for (int y = 0; y < grid.height(); ++y) {
        const int stride = y == 0 || y == grid.height() - 1 ? 1 : std::max(1, grid.width() - 1);
        for (int x = 0; x < grid.width(); x += stride) {
            if (grid.tile({x, y}) != Tile::Wall)
                open.append({x, y});
        }
    }
    const auto isPair = [&](int first) { return open[first] + QPoint(1, 0) == open[first + 1] && open[first].x() > 0; };
    if (open.size() == 4 && isPair(0) && isPair(2))
        return {open[0], open[2]};
    return open;
}

using Role = EndMark::Role;

class EndFinder {
public:
    EndFinder(ReadMaze& maze, const ImportOptions& options, QStringList& notes)
        : m_maze(maze), m_grid(maze.grid), m_options(options), m_notes(notes)
    {
    }

    void find()
    {
        if (!m_maze.marks.isEmpty())
            placeMarks();
        checkOneStart(m_grid);
        EnumSet<Tile> used = m_grid.tilesUsed();
        if (used == EnumSet<Tile>{Tile::Wall})
            throw Error(Text::tr("the file holds no maze: every cell is a wall"));
        if (!used.hasAny({Tile::Start, Tile::Goal}) && !areBothGiven() && placeListedEnds())
            return;
        guess(!used.has(Tile::Start), !used.hasAny({Tile::Goal, Tile::Gem}));
    }

private:
    bool areBothGiven() const { return m_options.from && m_options.to; }

    [[noreturn]] void ask(const QString& question, const QList<Ends>& readings) const
    {
        QList<ImportOptions> answers;
        for (const Ends& ends : readings) {
            ImportOptions& answer = answers.emplaceBack(m_options);
            answer.from = m_options.from.value_or(ends.start);
            answer.to = m_options.to.value_or(ends.goal);
        }
        throw Ambiguity(question, Text::tr("give the ends with --from and --to"), answers);
    }

    Ends firstAndLastFloor() const
    {
        return {m_grid.find(Tile::Floor).value_or(QPoint()), m_grid.findLast(Tile::Floor).value_or(QPoint())};
    }

    QList<QPoint> gaps() const
    {
        QList<QPoint> cells = m_maze.gaps ? *m_maze.gaps : blockGaps(m_grid);
        std::ranges::sort(cells, inReadingOrder);
        return cells;
    }

    /// Two different signs that both say "goal", such as E for entrance and X for exit, are the two ends.
    void doubtUsualRoles()
    {
        QList<EndMark>& marks = m_maze.marks;
        if (marks.size() == 2 && marks[0].role == marks[1].role && marks[0].name != marks[1].name) {
            for (EndMark& mark : marks)
                mark.role = mark.name == "'S'" ? Role::Start : Role::Unknown;
        }
        if (marks.size() != 1 || (marks[0].role != Role::Unknown && marks[0].name != "'2'"))
            return;
        const Ends corners = firstAndLastFloor();
        if (marks[0].cell == corners.goal) {
            marks[0].role = Role::Goal;
            m_notes.append(Text::tr("The %1 on the last floor cell was read as the goal.").arg(marks[0].name));
        } else if (marks[0].role == Role::Unknown &&
                   (marks[0].cell == corners.start || gaps().size() - gaps().count(marks[0].cell) == 1)) {
            marks[0].role = Role::Start;
            m_notes.append(
                Text::tr("The %1 at %2 was read as the start.").arg(marks[0].name, positionText(marks[0].cell)));
        }
    }

    void placeMarks()
    {
        QList<EndMark>& marks = m_maze.marks;
        std::ranges::sort(marks, inReadingOrder, &EndMark::cell);
        doubtUsualRoles();
        const auto countOf = [&](Role role) { return std::ranges::count(marks, role, &EndMark::role); };
        QList<Role> missing;
        for (const Role role : {Role::Start, Role::Goal}) {
            if (countOf(role) == 0)
                missing.append(role);
        }

        const bool isUnclear = countOf(Role::Start) > 1 || (!missing.isEmpty() && countOf(Role::Unknown) > 0 &&
                                                            countOf(Role::Unknown) != missing.size());
        if (isUnclear && !areBothGiven()) {
            const Ends ends = marks.size() > 1 ? Ends{marks.front().cell, marks.back().cell}
                                               : Ends{marks.front().cell, firstAndLastFloor().goal};
            ask(Text::tr("it is not clear what the %n mark(s) in the maze stand for, such as the %1 at %2", nullptr,
                         static_cast<int>(marks.size()))
                    .arg(marks.front().name, positionText(marks.front().cell)),
                {ends, {ends.goal, ends.start}});
        }
        if (isUnclear)
            return;

        int ignored = 0;
        for (EndMark& mark : marks) {
            if (mark.role == Role::Unknown && !missing.isEmpty()) {
                mark.role = missing.takeFirst();
                m_notes.append((mark.role == Role::Start ? Text::tr("The %1 at %2 was read as the start.")
                                                         : Text::tr("The %1 at %2 was read as the goal."))
                                   .arg(mark.name, positionText(mark.cell)));
            }
            if (mark.role == Role::Unknown)
                ++ignored;
            else
                m_grid.setTile(mark.cell, mark.role == Role::Start ? Tile::Start : Tile::Goal);
        }
        if (ignored > 0)
            m_notes.append(Text::tr("Read %n other mark(s) as floor.", nullptr, ignored));
    }

    bool placeListedEnds()
    {
        const std::optional<QList<Ends>> readings = findListedEnds(m_maze.textAround, m_grid);
        if (!readings)
            return false;
        if (readings->isEmpty())
            ask(Text::tr("the file gives a start and a goal, but they do not lie on floor"), {firstAndLastFloor()});
        if (readings->size() > 1)
            ask(Text::tr(
                    "the file gives a start and a goal, but does not say whether the row or the column comes first"),
                *readings);
        m_grid.setTile(readings->front().start, Tile::Start);
        m_grid.setTile(readings->front().goal, Tile::Goal);
        m_notes.append(Text::tr("The numbers beside the maze were read as its start, %1, and its goal, %2.")
                           .arg(positionText(readings->front().start), positionText(readings->front().goal)));
        return true;
    }

    void guess(bool needsStart, bool needsGoal)
    {
        if (!needsStart && !needsGoal)
            return;
        QList<QPoint> open = gaps();
        if (open.size() != 2 && (open.size() != 1 || (needsStart && needsGoal)))
            open.clear();
        const auto isTaken = [&](QPoint cell) { return m_grid.tile(cell) != Tile::Floor; };
        open.removeIf(isTaken);
        const QString startNote =
            needsStart ? guessStart(open.isEmpty() ? std::nullopt : std::optional(open.takeFirst())) : QString();
        open.removeIf(isTaken);
        const QString goalNote =
            needsGoal ? guessGoals(open.isEmpty() ? std::nullopt : std::optional(open.back())) : QString();

        if (makeWayForGivenEnd(needsStart, needsGoal))
            return;
        if (!startNote.isEmpty() && !m_options.from)
            m_notes.append(startNote);
        if (!goalNote.isEmpty() && !m_options.to)
            m_notes.append(goalNote);
    }

    /// Where the one end that is given lands on our guess at the other, that guess moves to the far end.
    bool makeWayForGivenEnd(bool guessedStart, bool guessedGoal)
    {
        const std::optional<QPoint> start = m_grid.find(Tile::Start);
        const std::optional<QPoint> goal = m_grid.count(Tile::Goal) == 1 ? m_grid.find(Tile::Goal) : std::nullopt;
        const bool displacesGoal = guessedGoal && goal && m_options.from == goal && !m_options.to;
        const bool displacesStart = guessedStart && start && m_options.to == start && !m_options.from;
        const std::optional<QPoint> far = displacesGoal ? start : m_grid.find(Tile::Goal);
        if (!far || (!displacesGoal && !displacesStart))
            return false;
        m_grid.setTile(displacesGoal ? *goal : *start, Tile::Floor);
        m_grid.setTile(*far, displacesGoal ? Tile::Goal : Tile::Start);
        m_notes.append((displacesGoal ? Text::tr("No goal is marked, so it is the other end, %1.")
                                      : Text::tr("No start is marked, so it is the other end, %1."))
                           .arg(positionText(*far)));
        return true;
    }

    /// These two give their note.
    QString guessStart(std::optional<QPoint> gap)
    {
        const bool isLines = m_maze.gaps.has_value();
        const std::optional<QPoint> cell = gap       ? gap
                                           : isLines ? QPoint(0, m_grid.height() - 1)
                                                     : m_grid.find(Tile::Floor);
        if (!cell || m_grid.tile(*cell) != Tile::Floor)
            return {};
        m_grid.setTile(*cell, Tile::Start);
        const QString note = gap       ? Text::tr("No start is marked, so it is the gap in the border at %1.")
                             : isLines ? Text::tr("No start is marked, so it is the bottom left cell, %1.")
                                       : Text::tr("No start is marked, so it is the first floor cell, %1.");
        return note.arg(positionText(*cell));
    }

    QString guessGoals(std::optional<QPoint> gap)
    {
        if (!gap && m_maze.gaps) {
            forEachCell(centreOf(m_grid.size()), [&](QPoint cell) {
                if (m_grid.tile(cell) == Tile::Floor)
                    m_grid.setTile(cell, Tile::Goal);
            });
            return m_grid.size() == QSize(32, 32)
                       ? Text::tr("No goal is marked, so the centre is a guess. In contests on 32×32 cells, the goal "
                                  "can be anywhere.")
                       : Text::tr("No goal is marked, so it is the centre, as in micromouse contests.");
        }
        const std::optional<QPoint> cell = gap ? gap : m_grid.findLast(Tile::Floor);
        if (!cell)
            return {};
        m_grid.setTile(*cell, Tile::Goal);
        return (gap ? Text::tr("No goal is marked, so it is the gap in the border at %1.")
                    : Text::tr("No goal is marked, so it is the last floor cell, %1."))
            .arg(positionText(*cell));
    }

    ReadMaze& m_maze;
    Grid& m_grid;
    const ImportOptions& m_options;
    QStringList& m_notes;
};

} // namespace

Level markEnds(ReadMaze maze, const ImportOptions& options, QStringList& notes)
{
    EndFinder(maze, options, notes).find();
    Level level(std::move(maze.grid), maze.facing);
    level.mazes.front().gapSides = maze.cornerGaps;
    return level;
}

void overrideEnds(Grid& grid, const ImportOptions& options)
{
    if (options.from && options.from == options.to)
        throw Error(Text::tr("--from and --to name the same cell, %1").arg(positionText(*options.from)));
    if (options.from)
        grid.replace(Tile::Start, Tile::Floor);
    if (options.to)
        grid.replace(Tile::Goal, Tile::Floor);
    const auto place = [&](const char* option, QPoint cell, Tile tile) {
        if (!grid.contains(cell))
            throw Error(Text::tr("%1 %2 is outside the maze of %3×%4 cells")
                            .arg(option, positionText(cell))
                            .arg(grid.width())
                            .arg(grid.height()));
        const Tile there = grid.tile(cell);
        const bool spareGoal = there == Tile::Goal && grid.count(Tile::Goal) > 1;
        if (there != Tile::Floor && there != Tile::Checkpoint && !spareGoal)
            throw Error(
                Text::tr("%1 %2 needs floor, but that cell is: %3").arg(option, positionText(cell), tileName(there)));
        grid.setTile(cell, tile);
    };
    if (options.from)
        place("--from", *options.from, Tile::Start);
    if (options.to)
        place("--to", *options.to, Tile::Goal);
}

} // namespace mw
