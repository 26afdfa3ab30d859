#pragma once

#include <QString>

namespace mw {

struct Place {
    int line = 1;
    int column = 1;
};

struct Token {
    enum Kind { Word, Number, Open, Close, Semicolon, NewLine, Comment, End };

    Kind kind = End;
    QStringView text;
    Place place;

    bool is(const char* word) const
    {
        return kind == Word && text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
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
};

} // namespace mw
