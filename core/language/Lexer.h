#pragma once

#include <QString>

#include <utility>

namespace mw {

struct Place {
    int line = 1;
    int column = 1;
};

struct Token {
    /// Those after Open end a statement.
    enum Kind { Word, Number, Symbol, Open, Close, Semicolon, NewLine, Comment, End };

    Kind kind = End;
    QStringView text;
    Place place;

    bool is(const char* word) const
    {
        return (kind == Word || kind == Symbol) && text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
    }
};

/// Splits a program's text into tokens. The text must outlive them.
class Lexer {
public:
    explicit Lexer(QStringView text) : m_text(text) {}

    Token next();

private:
    QChar peek(qsizetype ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : QChar(); }
    Token::Kind scan(Place place);
    void skipSpaces();
    void skipEmptyBrackets();

    QStringView m_text;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
    int m_openBrackets = 0;
};

/// A Lexer with one token in view.
class TokenReader {
public:
    explicit TokenReader(QStringView text) : m_lexer(text), m_token(m_lexer.next()) {}

    const Token& token() const { return m_token; }
    /// Gives the token that was in view.
    Token advance() { return std::exchange(m_token, m_lexer.next()); }
    /// Passes over that word or symbol, and tells whether it was there.
    bool skip(const char* word);
    /// The token in view, for a message.
    QString found() const;
    [[noreturn]] void fail(const QString& cause) const { failAt(m_token.place, cause); }
    [[noreturn]] static void failAt(Place place, const QString& cause);

private:
    Lexer m_lexer;
    Token m_token;
};

} // namespace mw
