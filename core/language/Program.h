#pragma once

#include "core/level/Level.h"
#include "core/rules/Condition.h"

#include <memory>

namespace mw {

enum class LineKind : std::uint8_t { Command, Call, Repeat, Forever, While, If, Def, ElseIf, Else, End, Comment };

/// One line of a program as the command list shows it. A block is its opening line, its body and an End line.
struct Line {
    struct Words {
        QString name;
        QString comment; ///< With its `#` or `//`.
    };

    LineKind kind = LineKind::Command;
    Command command = Command::Forward;
    Condition condition = Condition::PathAhead;
    bool negated = false;
    int count = 0;                      ///< Of a `repeat`, or the N of `NAME N`; 0 for none.
    std::shared_ptr<const Words> words; ///< Null on most lines, which keeps a million of them small.

    static Line of(Command command) { return {.command = command}; }
    static Line named(LineKind kind, const QString& name);

    QString name() const { return words ? words->name : QString(); }
    /// The name as it is compared.
    QString key() const { return name().toCaseFolded(); }
    QString comment() const { return words ? words->comment : QString(); }
    void setComment(const QString& comment);

    bool opens() const { return kind >= LineKind::Repeat && kind <= LineKind::Else; }
    bool closes() const { return kind >= LineKind::ElseIf && kind <= LineKind::End; }
    bool isStructure() const { return opens() || closes(); }
    std::optional<Control> control() const;
    int blocks() const;

    /// Without indent and comment.
    QString code() const;
    QString text() const;

    bool operator==(const Line& other) const;
};

} // namespace mw

Q_DECLARE_TYPEINFO(mw::Line, Q_RELOCATABLE_TYPE);

namespace mw {

using Program = QList<Line>;

Program programOf(const QList<Command>& commands);
int countBlocks(const Program& program);
/// The lines that loop, test or define. A program with none is a plain list.
int countControls(const Program& program);
QStringList definedNames(const Program& program);
/// How far each line is indented.
std::vector<std::uint8_t> indents(const Program& program);

/// Indented, one statement a line. Parsing it gives the same program.
QString printProgram(const Program& program);

} // namespace mw
