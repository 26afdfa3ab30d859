#include "core/language/Program.h"

namespace mw {

Line Line::named(LineKind kind, const QString& name)
{
    return {.kind = kind, .words = std::make_shared<const Words>(Words{name, {}})};
}

void Line::setComment(const QString& comment)
{
    words = std::make_shared<const Words>(Words{name(), comment});
}

std::optional<Control> Line::control() const
{
    switch (kind) {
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
    return (kind <= LineKind::Call ? 1 : 0) + (control() ? 1 : 0);
}

QString Line::code() const
{
    const auto counted = [this](const QString& word) { return count > 0 ? word + ' ' + QString::number(count) : word; };
    const auto tested = [this](const QString& word) {
        return word + (negated ? " not " : " ") + conditionNames(condition) + " {";
    };
    switch (kind) {
    case LineKind::Command: return counted(commandNames(command));
    case LineKind::Call: return counted(name());
    case LineKind::Repeat: return counted("repeat") + " {";
    case LineKind::Forever: return "forever {";
    case LineKind::While: return tested("while");
    case LineKind::If: return tested("if");
    case LineKind::Def: return "def " + name() + " {";
    case LineKind::ElseIf: return tested("} else if");
    case LineKind::Else: return "} else {";
    case LineKind::End: return "}";
    case LineKind::Comment: break;
    }
    return {};
}

QString Line::text() const
{
    if (kind == LineKind::Comment)
        return comment();
    return comment().isEmpty() ? code() : code() + "  " + comment();
}

bool Line::operator==(const Line& other) const
{
    return kind == other.kind && command == other.command && condition == other.condition && negated == other.negated &&
           count == other.count && (words == other.words || (name() == other.name() && comment() == other.comment()));
}

Program programOf(const QList<Command>& commands)
{
    Program program;
    program.reserve(commands.size());
    for (const Command command : commands)
        program.append(Line::of(command));
    return program;
}

int countBlocks(const Program& program)
{
    int blocks = 0;
    for (const Line& line : program)
        blocks += line.blocks();
    return blocks;
}

int countControls(const Program& program)
{
    return static_cast<int>(
        std::ranges::count_if(program, [](const Line& line) { return line.control().has_value(); }));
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
        // Most lines of a long program are bare commands, which need no string of their own.
        if (const Line& line = program[row]; line.kind == LineKind::Command && line.count == 0 && !line.words)
            text += QLatin1String(commandNames.spellings[static_cast<std::size_t>(line.command)]);
        else
            text += line.text();
        text += '\n';
    }
    return text;
}

} // namespace mw
