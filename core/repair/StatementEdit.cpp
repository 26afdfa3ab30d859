#include "core/repair/StatementEdit.h"

namespace mw {

namespace {

QString wordsOfLine(const Line& line)
{
    QString code = line.code();
    if (line.closes())
        code.remove(0, 2);
    return line.opens() ? code.chopped(2) : code;
}

/// "the 'while' on line 2"
QString blockText(const Program& program, int row, const Numbering& numbering)
{
    return Text::tr("the '%1' on line %2")
        .arg(wordsOfLine(program[row]).section(' ', 0, program[row].kind == LineKind::ElseIf ? 1 : 0),
             QString::number(numbering(row)));
}

/// Among blocks, the end of a loop has no number, so it is never named.
QString linesText(const Program& program, RowRange rows, const Numbering& numbering)
{
    if (program[rows.first].opens() && wholeStatements(program, {rows.first, rows.first + 1}).end == rows.end)
        return Text::tr("all of %1").arg(blockText(program, rows.first, numbering));
    while (program[rows.end - 1].kind == LineKind::End)
        --rows.end;
    const int first = numbering(rows.first);
    const int last = numbering(rows.end - 1);
    return first == last ? Text::tr("line %1", "inside a sentence").arg(first)
                         : Text::tr("lines %1 to %2").arg(first).arg(last);
}

QString gapText(const Program& program, int row, const Numbering& numbering)
{
    if (row == 0)
        return Text::tr("at the very top");
    const Line& above = program[row - 1];
    if (above.opens())
        return Text::tr("inside %1, at its top").arg(blockText(program, row - 1, numbering));
    if (above.kind == LineKind::End)
        return Text::tr("just below the end of %1")
            .arg(blockText(program, wholeStatements(program, {row - 1, row}).first, numbering));
    return Text::tr("after line %1").arg(numbering(row - 1));
}

} // namespace

Splice StatementEdit::spliceFor(const Program& program) const
{
    switch (kind) {
    case Kind::Insert: return {rows.first, 0, {line}};
    case Kind::InsertElse: return {rows.first, 0, {{.kind = LineKind::Else}, line}};
    case Kind::Delete: return {rows.first, rows.size()};
    case Kind::Unwrap: return deleteRows(program, {{rows.first, rows.first + 1}});
    case Kind::Change: return {rows.first, 1, {line}};
    case Kind::Move: return moveRows(program, rows, to);
    case Kind::Wrap: return wrapRows(program, rows, line);
    }
    return {};
}

RowRange StatementEdit::span() const
{
    return kind == Kind::Move ? RowRange{std::min(rows.first, to), std::max(rows.end, to)} : rows;
}

QString StatementEdit::placeText() const
{
    if (rows.size() > 0)
        return Text::tr("Look at line %1.").arg(rows.first + 1);
    return rows.first == 0 ? Text::tr("Something is missing at the very top.")
                           : Text::tr("Something is missing after line %1.").arg(rows.first);
}

QString StatementEdit::changeText(const Program& program, const Numbering& numbering) const
{
    const QString words = '\'' + wordsOfLine(line) + '\'';
    const QString number = row() < 0 ? QString() : QString::number(numbering(row()));
    switch (kind) {
    case Kind::Insert: return Text::tr("Add %1 %2.").arg(words, gapText(program, rows.first, numbering));
    case Kind::InsertElse: return Text::tr("Add an 'else' after line %1, and put %2 in it.").arg(number, words);
    case Kind::Delete: return Text::tr("Delete %1.").arg(linesText(program, rows, numbering));
    case Kind::Unwrap: return Text::tr("Delete line %1, but keep the lines inside it.").arg(number);
    case Kind::Change: return Text::tr("Change line %1 to %2.").arg(number, words);
    case Kind::Move:
        return Text::tr("Move %1. It belongs %2.")
            .arg(linesText(program, rows, numbering), gapText(program, to, numbering));
    case Kind::Wrap: return Text::tr("Put %1 inside %2.").arg(linesText(program, rows, numbering), words);
    }
    return {};
}

bool Repair::isOneChangeOf(Program original) const
{
    first.spliceFor(original).applyTo(original);
    return original == program;
}

} // namespace mw
