#include "core/language/Parser.h"

#include "core/base/Documents.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/language/Faults.h"

namespace mw {
namespace {

/// Refuses what is too long or too deep before the lines take any memory.
void checkExtent(QStringView text)
{
    Lexer lexer(text);
    int statements = 0;
    int depth = 0;
    Token::Kind before = Token::NewLine;
    for (Token token = lexer.next(); token.kind != Token::End; token = lexer.next()) {
        const bool beginsStatement = token.kind == Token::Word && before != Token::Word && !token.is("else");
        const bool isCommentLine = token.kind == Token::Comment && before == Token::NewLine;
        statements += beginsStatement || isCommentLine || token.kind == Token::Close;
        depth += (token.kind == Token::Open) - (token.kind == Token::Close);
        if (statements > limits::statements || depth > limits::blockDepth)
            throw errorAt(token.place.line, token.place.column, depth > limits::blockDepth ? tooDeep() : tooLong());
        before = token.kind;
    }
}

class Parser {
public:
    Parser(QStringView text, bool bracesOptional) : m_lexer(text), m_bracesOptional(bracesOptional) { advance(); }

    ParsedLines parse()
    {
        while (m_token.kind != Token::End) {
            switch (m_token.kind) {
            case Token::Word: statement(); break;
            case Token::Close: add({.kind = LineKind::End}, advance().place); break;
            case Token::Comment: comment(advance()); break;
            case Token::NewLine:
            case Token::Semicolon: advance(); break;
            default: fail(Text::tr("expected a command, not %1").arg(found()));
            }
        }
        return std::move(m_parsed);
    }

private:
    Token advance() { return std::exchange(m_token, m_lexer.next()); }

    [[noreturn]] void fail(const QString& cause) const
    {
        throw errorAt(m_token.place.line, m_token.place.column, cause);
    }

    QString found() const
    {
        return m_token.kind == Token::End || m_token.kind == Token::NewLine ? Text::tr("the end of the line")
                                                                            : quoted(m_token.text);
    }

    void add(Line line, Place place)
    {
        m_parsed.lines.append(std::move(line));
        m_parsed.places.push_back(place);
    }

    void comment(const Token& token)
    {
        const bool trailing = !m_parsed.lines.isEmpty() && m_parsed.places.back().line == token.place.line;
        if (!trailing)
            add({.kind = LineKind::Comment}, token.place);
        m_parsed.lines.back().setComment(token.text.trimmed().toString());
    }

    void statement()
    {
        const Token word = advance();
        if (const auto command = commandNames.find(word.text))
            return simple(Line::of(*command), word);
        if (const auto control = controlNames.find(word.text))
            return openBlock(header(*control), word.place);
        if (word.is("else"))
            return elseBranch(word.place);
        simple(Line::named(LineKind::Call, word.text.toString()), word);
    }

    void simple(Line line, const Token& word)
    {
        if (m_token.kind == Token::Number)
            line.count = count();
        if (m_token.kind == Token::Word || m_token.kind == Token::Number || m_token.kind == Token::Open) {
            if (line.kind == LineKind::Command)
                fail(Text::tr("expected a new line or ';' before %1").arg(found()));
            // Most likely "move right", or a misspelt control.
            const QString joined = word.text.toString() + m_token.text.toString();
            const QString typed =
                commandNames.find(joined) ? word.text.toString() + ' ' + m_token.text.toString() : line.name();
            throw errorAt(word.place.line, word.place.column,
                          unknownName(Text::tr("command"), typed, commandNames.all() + controlNames.all() << "else"));
        }
        add(std::move(line), word.place);
    }

    Line header(Control control)
    {
        switch (control) {
        case Control::Repeat: return {.kind = LineKind::Repeat, .count = count()};
        case Control::Forever: return {.kind = LineKind::Forever};
        case Control::While: return tested(LineKind::While);
        case Control::If: return tested(LineKind::If);
        case Control::Def: break;
        }
        if (m_token.kind != Token::Word)
            fail(Text::tr("expected a name after 'def', not %1").arg(found()));
        if (reservedWords().contains(m_token.text, Qt::CaseInsensitive))
            fail(Text::tr("the name %1 is already part of the language").arg(found()));
        return Line::named(LineKind::Def, advance().text.toString());
    }

    int count()
    {
        const int value = m_token.kind == Token::Number ? m_token.text.toInt() : 0;
        if (value < 1 || value > limits::repeatCount)
            fail(Text::tr("expected a whole number from 1 to %1, not %2").arg(limits::repeatCount).arg(found()));
        advance();
        return value;
    }

    Line tested(LineKind kind)
    {
        const bool negated = m_token.is("not");
        if (negated)
            advance();
        if (m_token.kind != Token::Word)
            fail(Text::tr("expected a condition such as 'pathAhead', not %1").arg(found()));
        const auto condition = conditionNames.find(m_token.text);
        if (!condition)
            fail(unknownName(Text::tr("condition"), m_token.text, conditionNames.all()));
        advance();
        return {.kind = kind, .condition = *condition, .negated = negated};
    }

    void openBlock(Line line, Place place)
    {
        const QString code = line.code().chopped(2);
        add(std::move(line), place);
        while (m_token.kind == Token::NewLine || m_token.kind == Token::Comment) {
            if (const Token skipped = advance(); skipped.kind == Token::Comment)
                comment(skipped);
        }
        if (m_token.kind == Token::Open)
            advance();
        else if (!m_bracesOptional || m_token.kind != Token::End)
            throw errorAt(place.line, place.column,
                          Text::tr("expected '{' after %1, not %2").arg(quoted(code), found()));
    }

    /// An Else line stands for "} else {", so it takes the place of the End before it.
    void elseBranch(Place place)
    {
        qsizetype last = m_parsed.lines.size() - 1;
        while (last >= 0 && m_parsed.lines[last].kind == LineKind::Comment)
            --last;
        if (last >= 0 && m_parsed.lines[last].kind == LineKind::End) {
            if (m_parsed.lines[last].comment().isEmpty()) {
                m_parsed.lines.removeAt(last);
                m_parsed.places.erase(m_parsed.places.begin() + last);
            } else {
                m_parsed.lines[last].kind = LineKind::Comment;
            }
        } else if (!m_bracesOptional) {
            throw errorAt(place.line, place.column, Text::tr("'else' must follow the '}' of an 'if'"));
        }
        if (!m_token.is("if"))
            return openBlock({.kind = LineKind::Else}, place);
        advance();
        openBlock(tested(LineKind::ElseIf), place);
    }

    Lexer m_lexer;
    bool m_bracesOptional;
    Token m_token;
    ParsedLines m_parsed;
};

} // namespace

ParsedLines parseLines(QStringView text, bool bracesOptional)
{
    if (text.size() >= limits::statements)
        checkExtent(text);
    return Parser(text, bracesOptional).parse();
}

Program parseProgram(QStringView text, const Properties& rules)
{
    ParsedLines parsed = parseLines(text);
    if (const auto fault = findFault(parsed.lines, rules)) {
        const Place place = parsed.places[fault->row];
        throw errorAt(place.line, place.column, fault->cause);
    }
    return std::move(parsed.lines);
}

Program readProgram(const QByteArray& bytes, const Properties& rules)
{
    if (const QString kind = documentKindByContent(bytes); !kind.isEmpty())
        throw Error(Text::tr("this is %1, and a program must be plain text").arg(kind));
    return parseProgram(QString::fromUtf8(toUtf8(bytes)), rules);
}

Properties anyRules()
{
    Properties rules;
    for (const Command command : commandNames.values())
        rules.commands.set(command);
    rules.conditions = classicConditions | chalkConditions | ConditionSet{Condition::AtGoal};
    return rules;
}

const QStringList& reservedWords()
{
    static const QStringList words = commandNames.all() + controlNames.all() + conditionNames.all() << "else"
                                                                                                    << "not";
    return words;
}

} // namespace mw
