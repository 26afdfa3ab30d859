#include "core/language/Python.h"

#include "core/language/Splice.h"
#include "core/language/Variables.h"

#include <QRegularExpression>
#include <QSet>

namespace mw {
namespace {

/// Gives each name one spelling that Python takes, since its names keep to one case and have other words reserved.
class PythonNames {
public:
    QString operator()(const QString& name)
    {
        QString& spelt = m_spellings[name.toCaseFolded()];
        if (spelt.isEmpty()) {
            static const QRegularExpression unfit(R"([^\p{L}\p{Nd}\p{Mn}\p{Mc}_]|^[^\p{L}_]|^__)");
            spelt = name.normalized(QString::NormalizationForm_KC).replace(unfit, "x");
            while (m_taken.contains(spelt) || pythonKeywords().contains(spelt))
                spelt += '_';
            m_taken.insert(spelt);
        }
        return spelt;
    }

private:
    QHash<QString, QString> m_spellings;
    QSet<QString> m_taken{"_"};
};

class PythonWriter {
public:
    explicit PythonWriter(const Program& program)
        : m_program(program), m_variables(program), m_indents(indents(program)),
          m_hidden(hiddenCommands(definedNames(program)))
    {
    }

    QList<PythonLine> write()
    {
        for (const QString& name : definedNames(m_program))
            m_names(name);
        m_lines.append(PythonLine{"from mazewright import *"});
        leaveBlank(1);
        for (const QString& name : namesThatNeedZero())
            m_lines.append(PythonLine{m_names(name) + " = 0"});
        leaveBlank(1);

        // Python wants a `def` before its calls. The comments just above one go with it.
        std::vector<bool> isWritten(m_program.size());
        for (int row = 0; row < m_program.size(); ++row) {
            if (m_program[row].kind != LineKind::Def)
                continue;
            RowRange def = wholeStatements(m_program, {row, row + 1});
            while (def.first > 0 && m_program[def.first - 1].kind == LineKind::Comment)
                --def.first;
            leaveBlank(2);
            for (int inner = def.first; inner < def.end; ++inner) {
                writeRow(inner);
                isWritten[inner] = true;
            }
            leaveBlank(2);
        }
        for (int row = 0; row < m_program.size(); ++row) {
            if (!isWritten[row])
                writeRow(row);
        }
        leaveBlank(0);
        return std::move(m_lines);
    }

private:
    void leaveBlank(int lines)
    {
        while (m_lines.back().text.isEmpty())
            m_lines.removeLast();
        m_lines.insert(m_lines.size(), lines, {});
    }

    void put(int depth, const QString& text, int row) { m_lines.append({QString(depth * 4, ' ') + text, row}); }

    /// Every variable starts at 0, which goes without saying where the program sets it before it could be read.
    QStringList namesThatNeedZero() const
    {
        QSet<int> read;
        QSet<int> setFirst;
        for (int row = 0; row < m_program.size(); ++row) {
            const Line& line = m_program[row];
            if (m_variables.defAround(row) != Variables::noDef)
                continue;
            if (isCall(line))
                break;
            for (const Expression& expression : line.expressions())
                forEachTerm(expression, [&](const Expression& term) {
                    read.insert(m_variables.find(term.name, row).value_or(-1));
                });
            const int assigned = m_variables.find(line.name(), row).value_or(-1);
            if (line.kind == LineKind::Assign && m_indents[row] == 0 && !read.contains(assigned))
                setFirst.insert(assigned);
        }
        QStringList names;
        for (int number = 0; number < m_variables.all().size(); ++number) {
            if (!m_variables.all()[number].isParameter && !setFirst.contains(number))
                names.append(m_variables.all()[number].name);
        }
        return names;
    }

    bool isCall(const Line& line) const
    {
        return line.kind == LineKind::Call || (line.kind == LineKind::Command && m_hidden.has(line.command));
    }

    QString expressionsOf(const Line& line)
    {
        QStringList texts;
        for (const Expression& expression : line.expressions()) {
            QString& text = texts.emplaceBack();
            for (const Spelling& spelling : spell(expression)) {
                const Expression::Kind kind = spelling.term ? spelling.term->kind : Expression::Kind::Brackets;
                text += kind == Expression::Kind::Variable ? m_names(spelling.text) : spelling.text;
                text += kind == Expression::Kind::Sensor ? "()" : kind == Expression::Kind::Divide ? "/" : "";
            }
        }
        return texts.join(", ");
    }

    QString codeOf(const Line& line)
    {
        const QString listed = expressionsOf(line);
        switch (line.kind) {
        case LineKind::Command: return (isCall(line) ? m_names(line.callee()) : commandNames(line.command)) + "()";
        case LineKind::Call: return m_names(line.name()) + '(' + listed + ')';
        case LineKind::Assign: return m_names(line.name()) + " = " + listed;
        case LineKind::Repeat:
            return "for _ in range(" + (line.count > 0 ? QString::number(line.count) : listed) + "):";
        case LineKind::Forever: return "while True:";
        case LineKind::While: return "while " + listed + ':';
        case LineKind::If: return "if " + listed + ':';
        case LineKind::Def: return "def " + m_names(line.name()) + '(' + listed + "):";
        case LineKind::ElseIf: return "elif " + listed + ':';
        case LineKind::Else: return "else:";
        default: return {};
        }
    }

    void writeRow(int row)
    {
        static const QRegularExpression foreign(R"(^//)");
        const Line& line = m_program[row];
        int depth = m_indents[row];
        if (line.closes() && m_isBodyEmpty)
            put(depth + 1, "pass", -1);
        if (line.kind != LineKind::Comment)
            m_isBodyEmpty = line.opens();
        if (line.count > 0 && !line.opens())
            put(depth++, codeOf({.kind = LineKind::Repeat, .count = line.count}), row);
        const QString comment = line.comment().replace(foreign, "#").replace(QChar(0), ' ');
        if (const QString text = (codeOf(line) + "  " + comment).trimmed(); !text.isEmpty())
            put(depth, text, row);
        if (line.kind == LineKind::Def)
            writeGlobals(wholeStatements(m_program, {row, row + 1}));
    }

    void writeGlobals(RowRange def)
    {
        QStringList names;
        for (int row = def.first; row < def.end; ++row) {
            const Line& line = m_program[row];
            if (line.kind == LineKind::Assign && !m_variables.all()[*m_variables.find(line.name(), row)].isParameter)
                names.append(m_names(line.name()));
        }
        names.removeDuplicates();
        if (!names.isEmpty())
            put(1, "global " + names.join(", "), -1);
    }

    const Program& m_program;
    Variables m_variables;
    std::vector<std::uint8_t> m_indents;
    CommandSet m_hidden;
    PythonNames m_names;
    QList<PythonLine> m_lines;
    bool m_isBodyEmpty = false;
};

} // namespace

QList<PythonLine> toPython(const Program& program)
{
    return PythonWriter(program).write();
}

void requirePythonNesting(const Program& program)
{
    constexpr int mostLoops = 20;
    constexpr int mostBlocks = 98;
    std::vector<int> loopsAround{0};
    for (const Line& line : program) {
        if (line.closes())
            loopsAround.pop_back();
        const bool loops =
            line.control() == Control::Repeat || line.kind == LineKind::Forever || line.kind == LineKind::While;
        const int depth = loopsAround.back() + (loops ? 1 : 0);
        if (line.opens())
            loopsAround.push_back(depth);
        if (depth > mostLoops || std::ssize(loopsAround) > mostBlocks + 1)
            throw Error(Text::tr("Python allows no more than %1 loops, or %2 blocks, inside one another")
                            .arg(mostLoops)
                            .arg(mostBlocks));
    }
}

const QStringList& pythonKeywords()
{
    static const QStringList words =
        QString("False None True and as assert async await break class continue def del elif else except finally for "
                "from global if import in is lambda nonlocal not or pass raise range return try while with yield")
            .split(' ');
    return words;
}

} // namespace mw
