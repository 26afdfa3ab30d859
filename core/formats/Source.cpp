#include "core/formats/Source.h"

#include "core/base/Files.h"

#include <charconv>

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
    for (qsizetype i = 0; i < wide.size(); ++i) {
        char32_t code = wide[i].unicode();
        if (wide[i].isHighSurrogate() && i + 1 < wide.size())
            code = QChar::surrogateToUcs4(static_cast<char16_t>(code), wide[++i].unicode());
        if (code >= firstWideByte && QChar::isSpace(code))
            code = ' ';
        if (code >= firstWideByte) {
            qsizetype index = m_wideCharacters.indexOf(code);
            if (index < 0 && m_wideCharacters.size() < 127) {
                index = m_wideCharacters.size();
                m_wideCharacters.append(code);
            }
            code = index < 0 ? 0xFF : static_cast<char32_t>(firstWideByte + index);
        }
        m_text += static_cast<char>(code);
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

QString Source::character(char byte) const
{
    decode();
    const auto value = static_cast<unsigned char>(byte);
    const char32_t code =
        value < firstWideByte ? value : m_wideCharacters.value(value - firstWideByte, QChar::ReplacementCharacter);
    return QString::fromUcs4(&code, 1);
}

void Source::noteLinesAround(int firstNumber, int lastNumber)
{
    int skipped = 0;
    for (const TextLine& line : lines()) {
        if ((line.number < firstNumber || line.number > lastNumber) &&
            line.text.find_first_not_of(",;\t\" ") != std::string_view::npos)
            ++skipped;
    }
    if (skipped > 0)
        note(Text::tr("Skipped %n line(s) of text around the maze.", nullptr, skipped));
}

std::size_t zeroTail(std::string_view text)
{
    std::size_t length = text.starts_with(".0") ? std::min(text.find_first_not_of('0', 1), text.size()) : 0;
    if (text.substr(length).starts_with("E+00") || text.substr(length).starts_with("e+00"))
        length += 4;
    return length < text.size() && text[length] >= '0' && text[length] <= '9' ? 0 : length;
}

int readNumbers(std::string_view line, std::span<qint64> numbers)
{
    std::size_t count = 0;
    const char* end = line.data() + line.size();
    for (const char* at = line.data(); at != end;) {
        if (*at == ' ' || *at == ',' || *at == ';' || *at == '\t' || *at == '"' || *at == '(' || *at == ')' ||
            *at == '|') {
            ++at;
            continue;
        }
        if (count == numbers.size())
            return -1;
        const std::from_chars_result read = std::from_chars(at, end, numbers[count++]);
        if (read.ec != std::errc())
            return -1;
        at = read.ptr;
        if (at != end && *at != ' ')
            at += zeroTail({at, end});
    }
    return static_cast<int>(count);
}

} // namespace mw
