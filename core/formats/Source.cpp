#include "core/formats/Source.h"

#include "core/base/Files.h"
#include "core/formats/Table.h"

#include <QHash>

namespace mw {
namespace {

constexpr int firstWideByte = 0x80;

bool isAscii(const QByteArray& text)
{
    unsigned char any = 0;
    for (const char byte : text)
        any |= static_cast<unsigned char>(byte);
    return any < firstWideByte;
}

} // namespace

Source::Source(QByteArray bytes, ImportOptions options) : m_bytes(std::move(bytes)), m_options(std::move(options)) {}

void Source::decode() const
{
    if (m_isDecoded)
        return;
    m_isDecoded = true;
    m_text = toUtf8(m_bytes);
    if (!m_text.contains('\n'))
        m_lineEnd = '\r';
    if (isAscii(m_text))
        return;

    const QString wide = QString::fromUtf8(m_text);
    m_text.clear();
    QHash<char32_t, char> bytes;
    for (qsizetype i = 0; i < wide.size(); ++i) {
        char32_t code = wide[i].unicode();
        if (wide[i].isHighSurrogate() && i + 1 < wide.size())
            code = QChar::surrogateToUcs4(static_cast<char16_t>(code), wide[++i].unicode());
        // A selector only says how to draw the emoji before it.
        const bool isSelector = code == 0xFE0E || code == 0xFE0F;
        if (code < firstWideByte)
            m_text += static_cast<char>(code);
        else if (QChar::isSpace(code))
            m_text += ' ';
        else if (!isSelector)
            m_text += bytes.contains(code) ? bytes[code] : bytes[code] = byteFor(QString::fromUcs4(&code, 1));
    }
}

const std::vector<TextLine>& Source::lines() const
{
    // A line drawing has two lines a row, and may be double-spaced besides.
    constexpr std::size_t most = 5 * limits::side;
    if (m_lines.empty()) {
        forEachLine([this](const TextLine& line) {
            m_lines.push_back(line);
            return m_lines.size() <= most;
        });
    }
    if (m_lines.size() > most)
        throw Error(Text::tr("the file has more lines than a maze within the limit of %1×%1 cells").arg(limits::side));
    return m_lines;
}

std::string_view Source::text() const
{
    decode();
    return {m_text.constData(), static_cast<std::size_t>(m_text.size())};
}

const Table& Source::table()
{
    if (!m_table)
        m_table = splitTable(*this);
    return *m_table;
}

QString Source::token(char byte) const
{
    decode();
    const auto value = static_cast<unsigned char>(byte);
    return value < firstWideByte ? QString(QChar(value))
                                 : m_wideTokens.value(value - firstWideByte, QChar(QChar::ReplacementCharacter));
}

char Source::byteFor(const QString& token) const
{
    constexpr int mostTokens = 0xFF - firstWideByte;
    if (token.size() == 1 && token.front().unicode() < firstWideByte)
        return token.front().toLatin1();
    if (!m_wideTokens.contains(token) && m_wideTokens.size() < mostTokens)
        m_wideTokens.append(token);
    const qsizetype index = m_wideTokens.indexOf(token);
    return static_cast<char>(firstWideByte + (index < 0 ? mostTokens : index));
}

QString Source::decoded(std::string_view text) const
{
    QString wide;
    for (const char byte : text)
        wide += token(byte);
    return wide;
}

void Source::noteLinesAround(int firstNumber, int lastNumber)
{
    int skipped = 0;
    for (const TextLine& line : lines()) {
        if ((line.number < firstNumber || line.number > lastNumber) &&
            line.text.find_first_not_of(",;\t\" []{}()") != std::string_view::npos)
            ++skipped;
    }
    if (skipped > 0)
        note(Text::tr("Skipped %n line(s) of text around the maze.", nullptr, skipped));
}

} // namespace mw
