#pragma once

#include "core/language/Expression.h"
#include "core/level/Level.h"
#include "core/rules/Condition.h"

#include <memory>

namespace mw {

enum class LineKind : std::uint8_t {
    Command,
    Call,
    Assign,
    Repeat,
    Forever,
    While,
    If,
    Def,
    ElseIf,
    Else,
    End,
    Comment
};

/// One line of a program as the command list shows it. A block is its opening line, its body and an End line.
struct Line {
    struct Words {
        QString name;
        QString comment; ///< With its `#` or `//`.
        std::vector<Expression> expressions;
        int sourceLine = 0;
    };

    LineKind kind = LineKind::Command;
    Command command = Command::Forward;
    int count = 0;                      ///< Of a `repeat` by a plain number, or the N of `NAME N`; 0 for none.
    std::shared_ptr<const Words> words; ///< Null on most lines, which keeps a million of them small.

    static Line of(Command command) { return {.command = command}; }
    static Line named(LineKind kind, const QString& name, std::vector<Expression> expressions = {});
    /// For `if`, `else if` and `while`.
    static Line testing(LineKind kind, Expression test) { return named(kind, {}, {std::move(test)}); }
    /// With a plain count, where the number can be one.
    static Line repeating(const Expression& times);

    QString name() const { return words ? words->name : QString(); }
    /// The name as it is compared.
    QString key() const { return name().toCaseFolded(); }
    QString comment() const { return words ? words->comment : QString(); }
    void setComment(const QString& comment);
    /// Its test, its count, the value that it assigns, the arguments of a call, or the parameters of a `def`.
    const std::vector<Expression>& expressions() const;
    /// Where it stood in the text that it was read from. Only a line with expressions keeps that, for its errors.
    int sourceLine() const { return words ? words->sourceLine : 0; }
    /// These keep the rest of the line.
    Line withName(const QString& newName) const;
    Line withExpressions(std::vector<Expression> newExpressions) const;
    /// The key of the `def` that it calls, or that would hide its command. Empty for any other line.
    QString callee() const;

    /// Most lines of a long program are, so work on every line deals with them first.
    bool isBareCommand() const { return kind == LineKind::Command && count == 0 && !words; }
    bool opens() const { return kind >= LineKind::Repeat && kind <= LineKind::Else; }
    bool closes() const { return kind >= LineKind::ElseIf && kind <= LineKind::End; }
    bool isStructure() const { return opens() || closes(); }
    std::optional<Control> control() const;
    int blocks() const;

    /// Without indent and comment.
    QString code() const;
    /// The code in stretches. Its terms point into this line.
    QList<Spelling> spelling() const;
    QString text() const;

    bool operator==(const Line& other) const;
};

} // namespace mw

Q_DECLARE_TYPEINFO(mw::Line, Q_RELOCATABLE_TYPE);

namespace mw {

using Program = QList<Line>;

Program programOf(const QList<Command>& commands);
/// Without the lines that hold only a comment.
Program withoutComments(Program program);

/// What a program has of each thing. One pass finds it all, since a pass over the longest takes milliseconds.
struct LineCounts {
    int blocks = 0;
    int controls = 0; ///< The lines that loop, test, assign or define. A program with none is a plain list.
    int defs = 0;
    int assignments = 0;

    /// With a sign of -1, it takes the lines away.
    void add(const Program& lines, int sign = 1);
};

LineCounts countLines(const Program& program);
int countBlocks(const Program& program);
int countControls(const Program& program);
QStringList definedNames(const Program& program);
/// The commands that are newer than these names of `def`s, which therefore hide them.
CommandSet hiddenCommands(const QStringList& defined);
/// How far each line is indented.
std::vector<std::uint8_t> indents(const Program& program);

/// Indented, one statement a line. Parsing it gives the same program.
QString printProgram(const Program& program);

} // namespace mw
