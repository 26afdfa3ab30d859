#include "core/language/Lexer.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

namespace mw {
namespace {

bool endsLine(QChar character)
{
    return character == '\n' || character == '\r';
}
bool isWordPart(QChar character)
{
    return character.isLetterOrNumber() || character == '_' || character.isMark();
}

} // namespace

Token Lexer::next()
{
    skipSpaces();
    const Place place{m_line, static_cast<int>(m_at - m_lineStart + 1)};
    const qsizetype first = m_at;
    const Token::Kind kind = scan(place);
    if (m_at - first > limits::lineLength)
        throw errorAt(place.line, place.column,
                      Text::tr("a name or comment is longer than the limit of %1 characters").arg(limits::lineLength));
    const QStringView text = m_text.sliced(first, m_at - first);
    if (kind == Token::Word)
        skipEmptyBrackets();
    return {kind, text, place};
}

Token::Kind Lexer::scan(Place place)
{
    if (m_at == m_text.size())
        return Token::End;
    const QChar first = m_text[m_at++];
    if (endsLine(first)) {
        if (first == '\r' && peek() == '\n')
            ++m_at;
        ++m_line;
        m_lineStart = m_at;
        return Token::NewLine;
    }
    if (first == '#' || (first == '/' && peek() == '/')) {
        while (m_at < m_text.size() && !endsLine(peek()))
            ++m_at;
        return Token::Comment;
    }
    if (isWordPart(first)) {
        // 1.5 and 1,000 are one token each, so that an error can quote them. In brackets, a comma parts arguments.
        const bool number = first.isDigit();
        while (isWordPart(peek()) || (number && (peek() == '.' || (peek() == ',' && m_openBrackets == 0))))
            ++m_at;
        return number ? Token::Number : Token::Word;
    }
    switch (first.unicode()) {
    case '{': return Token::Open;
    case '}': return Token::Close;
    case ';': return Token::Semicolon;
    case '(': ++m_openBrackets; return Token::Symbol;
    case ')': --m_openBrackets; return Token::Symbol;
    case '+':
    case '-':
    case '*':
    case '/':
    case '%':
    case ',': return Token::Symbol;
    case '!':
        if (peek() != '=')
            throw errorAt(place.line, place.column, Text::tr("write 'not' in place of '!'"));
        [[fallthrough]];
    case '=':
    case '<':
    case '>':
        if (peek() == '=')
            ++m_at;
        return Token::Symbol;
    case '&': throw errorAt(place.line, place.column, Text::tr("write 'and' in place of '&'"));
    case '|': throw errorAt(place.line, place.column, Text::tr("write 'or' in place of '|'"));
    default: throw errorAt(place.line, place.column, Text::tr("unexpected character %1").arg(quoted(QString(first))));
    }
}

void Lexer::skipSpaces()
{
    while ((peek().isSpace() && !endsLine(peek())) || peek().category() == QChar::Other_Format)
        ++m_at;
}

void Lexer::skipEmptyBrackets()
{
    skipSpaces();
    if (peek() != '(')
        return;
    const qsizetype opening = m_at++;
    skipSpaces();
    m_at = peek() == ')' ? m_at + 1 : opening;
}

bool TokenReader::skip(const char* word)
{
    if (!m_token.is(word))
        return false;
    advance();
    return true;
}

QString TokenReader::found() const
{
    const bool isAtEnd = m_token.kind == Token::End || m_token.kind == Token::NewLine;
    return isAtEnd ? Text::tr("the end of the line") : quoted(m_token.text);
}

void TokenReader::failAt(Place place, const QString& cause)
{
    throw errorAt(place.line, place.column, cause);
}

} // namespace mw
