#include "core/language/Program.h"

#include "core/base/HugePages.h"
#include "core/base/Limits.h"

namespace mw {

Line Line::named(LineKind kind, const QString& name, std::vector<Expression> expressions)
{
    return {.kind = kind, .words = std::make_shared<const Words>(Words{name, {}, std::move(expressions)})};
}

Line Line::repeating(const Expression& times)
{
    const bool isPlain =
        times.kind == Expression::Kind::Number && times.number >= 1 && times.number <= limits::repeatCount;
    return isPlain ? Line{.kind = LineKind::Repeat, .count = times.number} : named(LineKind::Repeat, {}, {times});
}

void Line::setComment(const QString& comment)
{
    words = std::make_shared<const Words>(Words{name(), comment, expressions(), sourceLine()});
}

const std::vector<Expression>& Line::expressions() const
{
    static const std::vector<Expression> none;
    return words ? words->expressions : none;
}

Line Line::withName(const QString& newName) const
{
    return {kind, command, count, std::make_shared<const Words>(Words{newName, comment(), expressions()})};
}

Line Line::withExpressions(std::vector<Expression> newExpressions) const
{
    return {kind, command, count, std::make_shared<const Words>(Words{name(), comment(), std::move(newExpressions)})};
}

QString Line::callee() const
{
    if (kind == LineKind::Command && chalkCommands.has(command))
        return commandNames(command);
    return kind == LineKind::Call ? key() : QString();
}

std::optional<Control> Line::control() const
{
    switch (kind) {
    case LineKind::Assign: return Control::Variables;
    case LineKind::Repeat: return Control::Repeat;
    case LineKind::Forever: return Control::Forever;
    case LineKind::While: return Control::While;
    case LineKind::If:
    case LineKind::ElseIf: return Control::If;
    case LineKind::Def: return Control::Def;
    default: return count > 0 ? std::optional(Control::Repeat) : std::nullopt;
    }
}

int Line::blocks() const
{
    int total = (kind <= LineKind::Call ? 1 : 0) + (control() ? 1 : 0);
    for (const Expression& expression : expressions()) {
        forEachTerm(expression, [&](const Expression& term) {
            total += term.kind == Expression::Kind::And || term.kind == Expression::Kind::Or ? 1 : 0;
        });
    }
    return total;
}

QList<Spelling> Line::spelling() const
{
    QList<Spelling> listed;
    for (const Expression& expression : expressions())
        listed += (listed.isEmpty() ? QList<Spelling>() : QList<Spelling>{{", "}}) + spell(expression);
    const auto between = [&](const QString& before, const QString& after) {
        return QList<Spelling>{{before}} + listed + QList<Spelling>{{after}};
    };
    const QString times = count > 0 ? ' ' + QString::number(count) : QString();
    const QString opening = listed.isEmpty() ? "" : "(";
    const QString closing = listed.isEmpty() ? "" : ")";
    switch (kind) {
    case LineKind::Command: return {{commandNames(command) + times}};
    case LineKind::Call: return between(name() + opening, closing + times);
    case LineKind::Assign: return between(name() + " = ", {});
    case LineKind::Repeat: return between(count > 0 ? "repeat" + times : "repeat ", " {");
    case LineKind::Forever: return {{"forever {"}};
    case LineKind::While: return between("while ", " {");
    case LineKind::If: return between("if ", " {");
    case LineKind::Def: return between("def " + name() + opening, closing + " {");
    case LineKind::ElseIf: return between("} else if ", " {");
    case LineKind::Else: return {{"} else {"}};
    case LineKind::End: return {{"}"}};
    case LineKind::Comment: break;
    }
    return {};
}

QString Line::code() const
{
    if (kind == LineKind::Command && count == 0)
        return commandNames(command);
    QString joined;
    for (const Spelling& stretch : spelling())
        joined += stretch.text;
    return joined;
}

QString Line::text() const
{
    if (kind == LineKind::Comment)
        return comment();
    return comment().isEmpty() ? code() : code() + "  " + comment();
}

bool Line::operator==(const Line& other) const
{
    return kind == other.kind && command == other.command && count == other.count &&
           (words == other.words ||
            (name() == other.name() && comment() == other.comment() && expressions() == other.expressions()));
}

Program programOf(const QList<Command>& commands)
{
    Program program;
    reserveInHugePages(program, commands.size());
    for (const Command command : commands)
        program.append(Line::of(command));
    return program;
}

Program withoutComments(Program program)
{
    program.removeIf([](const Line& line) { return line.kind == LineKind::Comment; });
    return program;
}

void LineCounts::add(const Program& lines, int sign)
{
    int bareCommands = 0;
    for (const Line& line : lines) {
        if (line.isBareCommand()) {
            ++bareCommands;
            continue;
        }
        blocks += sign * line.blocks();
        controls += line.control() ? sign : 0;
        defs += line.kind == LineKind::Def ? sign : 0;
        assignments += line.kind == LineKind::Assign ? sign : 0;
    }
    blocks += sign * bareCommands;
}

LineCounts countLines(const Program& program)
{
    LineCounts counts;
    counts.add(program);
    return counts;
}

int countBlocks(const Program& program)
{
    return countLines(program).blocks;
}

int countControls(const Program& program)
{
    return countLines(program).controls;
}

QStringList definedNames(const Program& program)
{
    QStringList names;
    for (const Line& line : program) {
        if (line.kind == LineKind::Def)
            names.append(line.name());
    }
    return names;
}

CommandSet hiddenCommands(const QStringList& defined)
{
    CommandSet hidden;
    for (const Command command : membersOf(chalkCommands, commandNames))
        hidden.set(command, defined.contains(commandNames(command), Qt::CaseInsensitive));
    return hidden;
}

std::vector<std::uint8_t> indents(const Program& program)
{
    std::vector<std::uint8_t> depths(program.size());
    int depth = 0;
    auto next = depths.begin();
    for (const Line& line : program) {
        depth -= line.closes() && depth > 0 ? 1 : 0;
        *next++ = static_cast<std::uint8_t>(depth);
        depth += line.opens() ? 1 : 0;
    }
    return depths;
}

QString printProgram(const Program& program)
{
    const std::vector<std::uint8_t> depths = indents(program);
    QString text;
    for (qsizetype row = 0; row < program.size(); ++row) {
        text.resize(text.size() + depths[row] * 2, ' ');
        if (const Line& line = program[row]; line.isBareCommand())
            text += QLatin1String(commandNames.spellings[static_cast<std::size_t>(line.command)]);
        else
            text += line.text();
        text += '\n';
    }
    return text;
}

} // namespace mw
