#include "core/formats/text/TextBody.h"

#include "core/formats/Fields.h"
#include "core/formats/text/TokenGrid.h"

#include <cstring>
#include <map>

namespace mw {
namespace {

bool isIn(const ByteSet& set, char character)
{
    return set[static_cast<unsigned char>(character)];
}

bool isMostlyDigits(std::string_view text)
{
    text = text.substr(0, 200);
    const auto digits = std::ranges::count_if(text, [](char token) { return token >= '0' && token <= '9'; });
    const bool isHex = digits > 0 && text.find_first_not_of("0123456789ABCDEFabcdef") == std::string_view::npos;
    return isHex || digits * 2 > std::ssize(text) - std::ranges::count(text, ' ');
}

} // namespace

ByteSet byteSetOf(std::string_view characters)
{
    if (const auto two = onlyTwoTokensOf(characters))
        return ByteSet().set(static_cast<unsigned char>(two->front())).set(static_cast<unsigned char>(two->back()));
    std::array<bool, 256> seen{};
    for (const unsigned char character : characters)
        seen[character] = true;
    ByteSet set;
    for (std::size_t byte = 0; byte < seen.size(); ++byte)
        set[byte] = seen[byte];
    return set;
}

TextBody::TextBody(const Table& table, ByteSet alphabet, ByteSet solid)
{
    qint64 digitRows = 0;
    qint64 tokens = 0;
    for (const TextLine& line : table.rows) {
        m_rows.push_back({line, byteSetOf(line.text)});
        // A long title must not outweigh a small maze.
        const bool isWords = std::ranges::count_if(line.text.substr(0, 200), [](unsigned char token) {
                                 return token >= 'a' && token <= 'z';
                             }) >= 3;
        tokens += isWords ? 0 : std::ssize(line.text);
        digitRows += isMostlyDigits(line.text) ? std::ssize(line.text) : 0;
    }
    m_isNumeric = digitRows * 2 > tokens;

    if (m_isNumeric && !table.array) {
        dropTitlesOfNumbers(table.hasFields);
    } else if (!table.array) {
        dropTitles(alphabet | recurring(), table.hasFields);
        for (int end = 0; end < 2; ++end) {
            dropDecoration(solid);
            std::ranges::reverse(m_rows);
        }
    }
    // What the left side is made of is a wall, as far as margins go.
    if (const auto middle = m_rows.empty() ? std::string_view() : trimmed(m_rows[m_rows.size() / 2].text);
        !middle.empty() && middle.front() != '.')
        solid |= byteSetOf(m_isNumeric ? "0123456789" : middle.substr(0, 1)) & (m_isNumeric ? ~ByteSet() : recurring());
    dropBlankRows(solid);
    // A spreadsheet's empty first column is floor, unless the maze is closed at its top as well.
    if (!table.hasFields || m_isNumeric ||
        (!m_rows.empty() && std::ranges::count(trimmed(m_rows.front().text), ' ') <= 2 &&
         std::ssize(m_rows.front().text) + 1 >= width()))
        dropIndent(solid);
    if (!table.hasFields)
        closeUpSpacedCells();
    for (const Row& row : m_rows)
        m_used |= row.used;
    keepEmptyColumns(table.usualFieldCount, solid);
}

/// The tokens that recur from line to line, and so are surely part of the maze.
ByteSet TextBody::recurring() const
{
    const auto filled = std::ranges::count_if(m_rows, [](const Row& row) { return !row.text.empty(); });
    ByteSet tokens;
    for (std::size_t byte = 0; byte < tokens.size(); ++byte) {
        const auto lines = std::ranges::count_if(m_rows, [byte](const Row& row) { return row.used[byte]; });
        tokens[byte] = lines >= 3 && lines * 2 >= filled;
    }
    return tokens;
}

/// Where empty fields are floor, so is a last column of them, unless a wall closes the maze before it.
void TextBody::keepEmptyColumns(int fieldCount, const ByteSet& solid)
{
    const qint64 filled = width();
    const auto walled = std::ranges::count_if(
        m_rows, [&](const Row& row) { return std::ssize(row.text) == filled && isIn(solid, row.text.back()); });
    const bool hasEmptyFirst =
        std::ranges::all_of(m_rows, [](const Row& row) { return row.text.empty() || row.text.front() == ' '; });
    // One more field than tokens is a separator at the end of each line.
    if (m_used[' '] && !m_isNumeric && walled + 2 < std::ssize(m_rows) && (fieldCount > filled + 1 || hasEmptyFirst))
        m_leastWidth = fieldCount;
}

/// A first or last row that is damaged is kept, to be reported.
void TextBody::dropTitlesOfNumbers(bool hasFields)
{
    std::map<std::size_t, std::size_t> tokensAt;
    for (const Row& row : m_rows)
        tokensAt[row.text.size()] += isMostlyDigits(row.text) ? row.text.size() : 0;
    const std::size_t width =
        std::ranges::max_element(tokensAt, {}, [](const auto& entry) { return entry.second; })->first;
    const auto spaced =
        std::ranges::count_if(m_rows, [&](const Row& row) { return row.text.size() == width && row.used[' ']; });

    const auto belongs = [&](const Row& row) {
        if (!hasFields && row.used[' '] && spaced <= 1)
            return false;
        if (row.text.size() == width)
            return isMostlyDigits(row.text) || (row.used & byteSetOf("01")).any() ||
                   (row.used & ~(recurring() | byteSetOf("SFGE"))).none();
        // The size of the maze, or the positions of its ends.
        const bool isFewNumbers =
            row.text.size() <= 2 ||
            (row.text.size() <= 6 && (row.used & ~byteSetOf("01")).any() && row.text.size() + 1 < width);
        return isMostlyDigits(row.text) && !isFewNumbers && (hasFields || (row.used & byteSetOf(",;")).none());
    };
    m_rows.erase(std::find_if(m_rows.rbegin(), m_rows.rend(), belongs).base(), m_rows.end());
    m_rows.erase(m_rows.begin(), std::ranges::find_if(m_rows, belongs));
}

qint64 TextBody::width() const
{
    auto longest = static_cast<std::size_t>(m_leastWidth);
    for (const Row& row : m_rows)
        longest = std::max(longest, row.text.size());
    return static_cast<qint64>(longest);
}

void TextBody::dropTitles(const ByteSet& alphabet, bool hasFields)
{
    const ByteSet wordParts = byteSetOf("ABCEFGPRSbpro1234 ");
    const auto isPlain = [&](const Row& row) { return (row.used & ~alphabet).none() && (row.used & ~wordParts).any(); };
    std::size_t width = 0;
    for (const Row& row : m_rows)
        width = std::max(width, isPlain(row) ? row.text.size() : 0);

    const auto belongs = [&](const Row& row) {
        if (row.text.empty())
            return false;
        // A row with a slip in it must be reported, and so must not pass for a title.
        const auto strangers =
            std::ranges::count_if(row.text, [&](char character) { return !isIn(alphabet, character); });
        if (strangers > 0)
            return row.text.size() == width
                       ? static_cast<std::size_t>(strangers) * (hasFields ? 3 : 5) <= width
                       : strangers <= 2 && row.text.size() < width && std::ssize(row.text) > strangers * 3 &&
                             (row.used & alphabet & ~wordParts).any() &&
                             (row.used & ~alphabet & byteSetOf(":=,")).none() &&
                             std::ranges::count_if(row.text,
                                                   [](unsigned char token) { return std::isalnum(token) != 0; }) <= 2;
        const auto marks = std::ranges::count_if(row.text, [](char character) { return character != ' '; });
        return isPlain(row) || row.text.size() == width ||
               (marks <= 2 && row.text.find_first_of("1234") == std::string_view::npos);
    };
    m_rows.erase(std::find_if(m_rows.rbegin(), m_rows.rend(), belongs).base(), m_rows.end());
    m_rows.erase(m_rows.begin(), std::ranges::find_if(m_rows, belongs));
}

/// Above the top wall of a maze with closed sides, a word, a row of stars or a rule of another width is no part of it.
void TextBody::dropDecoration(const ByteSet& solid)
{
    const auto isWalled = [&](const Row& row) {
        return !row.text.empty() && isIn(solid, row.text.front()) && isIn(solid, row.text.back());
    };
    for (qsizetype top = 1; top < std::min<qsizetype>(std::ssize(m_rows) - 2, 6); ++top) {
        const std::size_t width = m_rows[top].text.size();
        const auto isBorder = [&](const Row& row) { return isWalled(row) && row.text.size() == width; };
        const auto isDecoration = [&](const Row& row) {
            if ((row.used & solid).any())
                return row.used.count() == 1 && row.text.size() != width && m_rows[top - 1].text.empty();
            return row.text.size() != width || (row.used & byteSetOf(". SG")).none();
        };
        const auto gaps =
            std::ranges::count_if(m_rows[top].text, [&](char character) { return !isIn(solid, character); });
        const bool closed =
            gaps == 0 && width >= 3 && isBorder(m_rows[top + 1]) && (m_rows[top + 1].used & ~solid).any();
        if (closed && std::all_of(m_rows.begin(), m_rows.begin() + top, isDecoration)) {
            m_rows.erase(m_rows.begin(), m_rows.begin() + top);
            return;
        }
    }
}

/// A space in every second column of every row parts the cells, and is no floor.
void TextBody::closeUpSpacedCells()
{
    const auto isSpaced = [](const Row& row) {
        for (std::size_t column = 1; column < row.text.size(); column += 2) {
            if (row.text[column] != ' ')
                return false;
        }
        return true;
    };
    m_wasSpaced = m_rows.size() >= 2 && width() >= (m_isNumeric ? 3 : 5) && std::ranges::all_of(m_rows, isSpaced);
    for (Row& row : std::span(m_rows).first(m_wasSpaced ? m_rows.size() : 0)) {
        std::string& cells = m_rewritten.emplace_back();
        for (std::size_t column = 0; column < row.text.size(); column += 2)
            cells += row.text[column];
        row = {{row.number, cells}, byteSetOf(cells)};
    }
}

/// Where spaces are floor, a blank line is a row of floor, unless it would cut through a closed side of the maze.
void TextBody::dropBlankRows(const ByteSet& solid)
{
    // A line of as many spaces as the maze is wide was typed as a row. Its text is empty, but still points at them.
    const auto isBlank = [spaces = std::string(width(), ' ')](const Row& row) {
        return row.text.empty() && std::strncmp(row.text.data(), spaces.data(), spaces.size()) != 0;
    };
    const auto blank = std::ranges::count_if(m_rows, isBlank);
    const auto filled = std::ssize(m_rows) - blank;
    const bool spacesAreFloor = std::ranges::any_of(m_rows, [](const Row& row) { return row.used[' ']; });
    const auto walled = std::ranges::count_if(
        m_rows, [&](const Row& row) { return !row.text.empty() && isIn(solid, row.text.front()); });
    if (!spacesAreFloor || blank >= filled - 1 || (filled > 3 && walled >= filled - 1))
        std::erase_if(m_rows, isBlank);
}

/// Spaces before a closed left side are a margin.
void TextBody::dropIndent(const ByteSet& solid)
{
    std::size_t indent = std::string_view::npos;
    for (const Row& row : m_rows)
        indent = std::min(indent, row.text.empty() ? 0 : row.text.find_first_not_of(" \t"));
    if (indent == 0 || m_rows.size() < 3)
        return;
    if (std::ranges::count_if(m_rows, [&](const Row& row) { return !isIn(solid, row.text[indent]); }) >
        std::min<qint64>(2, std::ssize(m_rows) / 3))
        return;
    for (Row& row : m_rows) {
        row.text.remove_prefix(indent);
        row.used = byteSetOf(row.text);
    }
}

} // namespace mw
