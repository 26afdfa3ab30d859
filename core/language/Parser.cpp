#include "core/language/Parser.h"

#include "core/base/Documents.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/language/Allowance.h"
#include "core/language/ExpressionParser.h"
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
        const bool beginsStatement = token.kind == Token::Word && before > Token::Symbol && !token.is("else");
        const bool isCommentLine = token.kind == Token::Comment && before == Token::NewLine;
        statements += beginsStatement || isCommentLine || token.kind == Token::Close;
        depth += (token.kind == Token::Open) - (token.kind == Token::Close);
        if (statements > limits::statements || depth > limits::blockDepth)
            throw errorAt(token.place.line, token.place.column, depth > limits::blockDepth ? tooDeep() : tooLong());
        before = token.kind;
    }
}

class Parser : TokenReader {
public:
    Parser(QStringView text, bool bracesOptional) : TokenReader(text), m_bracesOptional(bracesOptional) {}

    ParsedLines parse()
    {
        while (token().kind != Token::End) {
            switch (token().kind) {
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
    void add(Line line, Place place)
    {
        if (!line.expressions().empty())
            line.words =
                std::make_shared<const Line::Words>(Line::Words{line.name(), {}, line.expressions(), place.line});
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
        if (token().is("="))
            return assignment(word);
        const auto command = commandNames.find(word.text);
        // With arguments, a newer command's name can only be that of a `def` which hides it.
        if (command && !(chalkCommands.has(*command) && token().is("(")))
            return simple(Line::of(*command), word);
        if (const auto control = controlNames.find(word.text); control && classicControls.has(*control))
            return openBlock(header(*control), word.place);
        if (word.is("else"))
            return elseBranch(word.place);
        simple(Line::named(LineKind::Call, word.text.toString(), arguments()), word);
    }

    bool isAtEndOfStatement() const { return token().kind > Token::Open; }

    void assignment(const Token& name)
    {
        if (isLanguageWord(name.text))
            failAt(name.place, Text::tr("the name %1 is already part of the language").arg(quoted(name.text)));
        advance();
        add(Line::named(LineKind::Assign, name.text.toString(), {ExpressionParser(*this).number()}), name.place);
        if (!isAtEndOfStatement())
            fail(Text::tr("expected a new line or ';' before %1").arg(found()));
    }

    std::vector<Expression> arguments()
    {
        return skip("(") ? ExpressionParser(*this).numbersInBrackets() : std::vector<Expression>();
    }

    void simple(Line line, const Token& word)
    {
        if (token().kind == Token::Number || (line.kind == LineKind::Command && token().is("-")))
            line.count = count();
        if (!isAtEndOfStatement())
            refuseRest(line, word);
        add(std::move(line), word.place);
    }

    [[noreturn]] void refuseRest(const Line& line, const Token& word) const
    {
        if (line.kind == LineKind::Command && token().is("("))
            fail(Text::tr("a command takes nothing in brackets; to repeat it, write '%1 3'")
                     .arg(commandNames(line.command)));
        if (line.kind == LineKind::Command || !line.expressions().empty())
            fail(Text::tr("expected a new line or ';' before %1").arg(found()));
        if (token().kind == Token::Symbol)
            fail(Text::tr("expected '=' after %1, as in 'steps = steps + 1', not %2").arg(quoted(word.text), found()));
        // Most likely "move right", or a misspelt control.
        const QString joined = word.text.toString() + token().text.toString();
        const QString typed =
            commandNames.find(joined) ? word.text.toString() + ' ' + token().text.toString() : line.name();
        failAt(word.place, unknownName(Text::tr("command"), typed,
                                       commandNames.all() + namesOf(classicControls, controlNames) << "else"));
    }

    Line header(Control control)
    {
        switch (control) {
        case Control::Repeat: return Line::repeating(ExpressionParser(*this).number());
        case Control::Forever: return {.kind = LineKind::Forever};
        case Control::While: return tested(LineKind::While);
        case Control::If: return tested(LineKind::If);
        default: return definition();
        }
    }

    Line definition()
    {
        if (token().kind != Token::Word)
            fail(Text::tr("expected a name after 'def', not %1").arg(found()));
        if (reservedWords().contains(token().text, Qt::CaseInsensitive))
            fail(Text::tr("the name %1 is already part of the language").arg(found()));
        const Token name = advance();
        const std::vector<Expression> parameters = arguments();
        for (const Expression& parameter : parameters) {
            if (parameter.kind != Expression::Kind::Variable)
                failAt(name.place, Text::tr("a parameter must be a name, not %1").arg(quoted(parameter.text())));
        }
        return Line::named(LineKind::Def, name.text.toString(), parameters);
    }

    int count()
    {
        const int value = token().kind == Token::Number ? token().text.toInt() : 0;
        if (value < 1 || value > limits::repeatCount)
            fail(notACount(found()));
        advance();
        return value;
    }

    Line tested(LineKind kind) { return Line::testing(kind, ExpressionParser(*this).truth()); }

    void openBlock(const Line& line, Place place)
    {
        add(line, place);
        while (token().kind == Token::NewLine || token().kind == Token::Comment) {
            if (const Token skipped = advance(); skipped.kind == Token::Comment)
                comment(skipped);
        }
        if (token().kind == Token::Open)
            advance();
        else if (!m_bracesOptional || token().kind != Token::End)
            throw errorAt(place.line, place.column,
                          Text::tr("expected '{' after %1, not %2").arg(quoted(line.code().chopped(2)), found()));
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
        if (!token().is("if"))
            return openBlock({.kind = LineKind::Else}, place);
        advance();
        openBlock(tested(LineKind::ElseIf), place);
    }

    bool m_bracesOptional;
    ParsedLines m_parsed;
};

} // namespace

ParsedLines parseLines(QStringView text, bool bracesOptional)
{
    if (text.size() >= limits::statements)
        checkExtent(text);
    return Parser(text, bracesOptional).parse();
}

namespace {

ParsedLines parsePlacedProgram(QStringView text, const Properties& rules)
{
    ParsedLines parsed = parseLines(text);
    if (const auto fault = findFault(parsed.lines, rules)) {
        const Place place = parsed.places[fault->row];
        throw errorAt(place.line, place.column, fault->cause);
    }
    return parsed;
}

} // namespace

Program parseProgram(QStringView text, const Properties& rules)
{
    return parsePlacedProgram(text, rules).lines;
}

ParsedLines readPlacedProgram(const QByteArray& bytes, const Properties& rules)
{
    if (const QString kind = documentKindByContent(bytes); !kind.isEmpty())
        throw Error(Text::tr("this is %1, and a program must be plain text").arg(kind));
    return parsePlacedProgram(QString::fromUtf8(toUtf8(bytes)), rules);
}

Program readProgram(const QByteArray& bytes, const Properties& rules)
{
    return readPlacedProgram(bytes, rules).lines;
}

Properties anyRules()
{
    Properties rules;
    Allowance::everything().addTo(rules);
    return rules;
}

const QStringList& reservedWords()
{
    static const QStringList words = namesOf(anyRules().commands - chalkCommands, commandNames) +
                                     namesOf(classicControls, controlNames) +
                                     namesOf(classicConditions, conditionNames) + QStringList{"else", "not"};
    return words;
}

Program starterOf(const Properties& level)
{
    Program starter;
    failureOf([&] { starter = parseProgram(level.teaching.starter, level); });
    return starter;
}

} // namespace mw
