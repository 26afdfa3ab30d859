#include "core/repair/EditChoices.h"

namespace mw {

namespace {

using EditKind = StatementEdit::Kind;

class EditLister {
public:
    EditLister(const Program& program, const LineChoices& choices, Oddness oddness, const std::vector<bool>& isReached)
        : m_program(program), m_size(static_cast<int>(program.size())), m_choices(choices), m_oddness(oddness),
          m_isReached(isReached)
    {
    }

    std::vector<StatementEdit> list()
    {
        for (int row = 0; row <= m_size; ++row) {
            addEach(EditKind::Insert, {row, row}, m_choices.statements(m_oddness));
            if (row == m_size || m_program[row].kind == LineKind::Comment || m_program[row].kind == LineKind::End)
                continue;
            addChanges(row);
            if (m_program[row].closes())
                addBranchEdits(row);
            else
                addStatementEdits(wholeStatements(m_program, {row, row + 1}));
            if (m_program[row].kind == LineKind::If || m_program[row].kind == LineKind::ElseIf)
                addElse(closerOf(m_program, row));
        }
        return std::move(m_edits);
    }

private:
    void add(StatementEdit edit)
    {
        if (touchesReachedPlace(edit, m_isReached))
            m_edits.push_back(std::move(edit));
    }

    void addEach(EditKind kind, RowRange rows, const Program& lines)
    {
        for (const Line& line : lines)
            add({kind, rows, line});
    }

    void addChanges(int row)
    {
        const Line& line = m_program[row];
        const bool hasNextBranch = line.opens() && m_program[closerOf(m_program, row)].kind != LineKind::End;
        if (m_isReached[row])
            addEach(EditKind::Change, {row, row + 1},
                    m_choices.variantsOf(line, m_oddness, hasNextBranch || line.closes()));
        if (line.kind == LineKind::ElseIf && !hasNextBranch && m_oddness == Oddness::Plain)
            add({EditKind::Change, {row, row + 1}, {.kind = LineKind::Else}});
    }

    void addBranchEdits(int row)
    {
        if (m_oddness == Oddness::Bold)
            add({EditKind::Delete, {row, closerOf(m_program, row)}});
    }

    void addElse(int closer)
    {
        if (m_program[closer].kind == LineKind::End && m_oddness != Oddness::Plain)
            addEach(EditKind::InsertElse, {closer, closer},
                    m_choices.statements(m_oddness == Oddness::Bold ? Oddness::Plain : Oddness::Odd));
    }

    void addStatementEdits(RowRange rows)
    {
        const Line& line = m_program[rows.first];
        if (m_oddness == (line.opens() ? Oddness::Bold : Oddness::Plain))
            add({EditKind::Delete, rows});
        if (line.kind == LineKind::Def)
            return;
        if (line.opens() && m_oddness == Oddness::Plain)
            add({EditKind::Unwrap, rows});
        if (m_oddness == Oddness::Bold)
            addEach(EditKind::Wrap, rows, m_choices.openers());
        addMoves(rows);
    }

    /// A slip mostly puts a statement just beside its place.
    void addMoves(RowRange rows)
    {
        constexpr int farthest = 100;
        constexpr int near = 2;
        for (int to = std::max(rows.first - farthest, 0); to <= std::min(rows.end + farthest, m_size); ++to) {
            const int distance = std::max(rows.first - to, to - rows.end);
            if (distance > 0 && m_oddness == (distance <= near ? Oddness::Plain : Oddness::Bold))
                add({.kind = EditKind::Move, .rows = rows, .to = to});
        }
    }

    const Program& m_program;
    int m_size;
    const LineChoices& m_choices;
    Oddness m_oddness;
    const std::vector<bool>& m_isReached;
    std::vector<StatementEdit> m_edits;
};

} // namespace

std::vector<StatementEdit> editsOf(const Program& program, const LineChoices& choices, Oddness oddness,
                                   const std::vector<bool>& isReached)
{
    return EditLister(program, choices, oddness, isReached).list();
}

bool touchesReachedPlace(const StatementEdit& edit, const std::vector<bool>& isReached)
{
    return isReached[edit.rows.first] || (edit.kind == EditKind::Move && isReached[edit.to]);
}

} // namespace mw
