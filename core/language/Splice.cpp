#include "core/language/Splice.h"
#include "core/base/HugePages.h"

namespace mw {
namespace {

/// The whole block of which the row is the first, last or an `else` line; any other row alone.
RowRange statementAt(const Program& program, int row)
{
    RowRange range{row, row + 1};
    for (int unmatched = program[row].closes() ? 1 : 0; unmatched > 0;)
        unmatched -= depthChange(program[--range.first]);
    for (int unmatched = program[row].opens() ? 1 : 0; unmatched > 0;)
        unmatched += depthChange(program[range.end++]);
    return range;
}

Program linesOf(const Program& program, RowRange rows)
{
    return program.sliced(rows.first, rows.size());
}

} // namespace

void Splice::applyTo(Program& program) const
{
    if (removed == program.size()) {
        program = inserted;
        return;
    }
    if (!program.isDetached()) {
        // The history or a worker has the lines too. The list would copy them all, page by page, and again to grow.
        Program edited;
        reserveInHugePages(edited, (program.size() - removed + inserted.size()) * 9 / 8);
        std::copy_n(program.cbegin(), at, std::back_inserter(edited));
        edited.append(inserted);
        std::copy(program.cbegin() + at + removed, program.cend(), std::back_inserter(edited));
        program = std::move(edited);
        return;
    }
    program.remove(at, removed);
    program.insert(at, inserted.size(), Line());
    std::ranges::copy(inserted, program.begin() + at);
}

RowRange wholeStatements(const Program& program, RowRange rows)
{
    RowRange whole = rows;
    for (int row = rows.first; row < rows.end;) {
        const RowRange statement = statementAt(program, row);
        whole = {std::min(whole.first, statement.first), std::max(whole.end, statement.end)};
        row = statement.end;
    }
    return whole;
}

Splice deleteRows(const Program& program, const QList<RowRange>& ranges)
{
    RowRange span = ranges.front();
    for (const RowRange range : ranges)
        span = {std::min(span.first, range.first), std::max(span.end, range.end)};
    span = wholeStatements(program, span);

    std::vector<bool> doomed(span.size());
    for (const RowRange range : ranges)
        std::fill_n(doomed.begin() + (range.first - span.first), range.size(), true);

    std::vector<std::vector<int>> frames;
    for (int i = 0; i < span.size(); ++i) {
        const Line& line = program[span.first + i];
        if (line.opens() && !line.closes())
            frames.emplace_back();
        if (line.isStructure())
            frames.back().push_back(i);
        if (line.kind != LineKind::End)
            continue;
        if (doomed[frames.back().front()] || doomed[i]) {
            for (const int frameLine : frames.back())
                doomed[frameLine] = true;
        }
        frames.pop_back();
    }

    Splice splice{span.first, span.size()};
    for (int i = 0; i < span.size(); ++i) {
        if (!doomed[i])
            splice.inserted.append(program[span.first + i]);
    }
    return splice;
}

Splice moveRows(const Program& program, RowRange rows, int to)
{
    rows = wholeStatements(program, rows);
    if (to < rows.first)
        return {to, rows.end - to, linesOf(program, rows) + linesOf(program, {to, rows.first})};
    if (to > rows.end)
        return {rows.first, to - rows.first, linesOf(program, {rows.end, to}) + linesOf(program, rows)};
    return {};
}

Splice wrapRows(const Program& program, RowRange rows, const Line& opener)
{
    rows = wholeStatements(program, rows);
    return {rows.first, rows.size(), Program{opener} + linesOf(program, rows) + Program{{.kind = LineKind::End}}};
}

Splice replaceRow(const Program& program, int row, Program lines)
{
    const Line& old = program[row];
    if (lines.isEmpty())
        return deleteRows(program, {{row, row + 1}});
    if (!old.isStructure()) {
        closeOpenBlocks(lines);
    } else if (!old.closes() && std::ranges::none_of(lines, &Line::isStructure)) {
        Splice unwrap = deleteRows(program, {{row, row + 1}});
        unwrap.inserted = lines + unwrap.inserted;
        return unwrap;
    }
    return {row, 1, lines};
}

Splice spliceBetween(const Program& before, const Program& after)
{
    const auto common = static_cast<int>(std::min(before.size(), after.size()));
    int head = 0;
    while (head < common && before[head] == after[head])
        ++head;
    int tail = 0;
    while (head + tail < common && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    return {head, static_cast<int>(before.size()) - head - tail, after.mid(head, after.size() - head - tail)};
}

int closerOf(const Program& program, int row)
{
    ++row;
    while (!program[row].closes())
        row = statementAt(program, row).end;
    return row;
}

int closeOpenBlocks(Program& lines)
{
    int open = 0;
    for (const Line& line : std::as_const(lines))
        open += depthChange(line);
    if (open <= 0)
        return 0; // Even to insert nothing would copy the lines.
    lines.insert(lines.size(), open, {.kind = LineKind::End});
    return open;
}

int depthChange(const Line& line)
{
    return (line.opens() ? 1 : 0) - (line.closes() ? 1 : 0);
}

} // namespace mw
