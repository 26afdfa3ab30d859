#include "core/formats/text/TextBody.h"

#include <cstring>

namespace mw {
namespace {

bool isIn(const ByteSet& set, char character)
{
    return set[static_cast<unsigned char>(character)];
}

} // namespace

ByteSet byteSetOf(std::string_view characters)
{
    std::array<bool, 256> seen{};
    for (const unsigned char character : characters)
        seen[character] = true;
    ByteSet set;
    for (std::size_t byte = 0; byte < seen.size(); ++byte)
        set[byte] = seen[byte];
    return set;
}

TextBody::TextBody(const Source& source, ByteSet alphabet, const ByteSet& solid)
{
    for (const TextLine& line : source.lines())
        m_rows.push_back({line, byteSetOf(line.text)});
    splitSpreadsheetCells();

    const auto filled = std::ranges::count_if(m_rows, [](const Row& row) { return !row.text.empty(); });
    std::array<int, 256> lineCounts{};
    for (const Row& row : m_rows) {
        for (std::size_t byte = 0; byte < lineCounts.size(); ++byte)
            lineCounts[byte] += row.used[byte] ? 1 : 0;
    }
    for (std::size_t byte = 0; byte < lineCounts.size(); ++byte)
        m_recurring[byte] = lineCounts[byte] >= 3 && lineCounts[byte] * 2 >= filled;

    alphabet |= m_recurring;
    dropTitles(alphabet);
    for (int end = 0; end < 2; ++end) {
        dropDecoration(solid);
        std::ranges::reverse(m_rows);
    }
    dropBlankRows(solid);
    dropIndent(solid);
    closeUpSpacedCells(solid);
    for (const Row& row : m_rows)
        m_used |= row.used;
}

qint64 TextBody::width() const
{
    std::size_t longest = 0;
    for (const Row& row : m_rows)
        longest = std::max(longest, row.text.size());
    return static_cast<qint64>(longest);
}

/// A maze drawn in a spreadsheet has a separator between its characters, and an empty cell for a space.
void TextBody::splitSpreadsheetCells()
{
    const ByteSet separators = byteSetOf(",;\t\"");
    const auto separated = std::ranges::count_if(m_rows, [&](const Row& row) { return (row.used & separators).any(); });
    const auto filled = std::ranges::count_if(m_rows, [](const Row& row) { return !row.text.empty(); });
    if (separated * 2 <= filled)
        return;
    for (Row& row : m_rows) {
        std::string& cells = m_rewritten.emplace_back();
        std::string field;
        for (const char character : std::string(row.text) + ',') {
            if (!isIn(separators, character)) {
                field += character;
            } else if (character != '"') {
                const std::size_t mark = field.find_first_not_of(' ');
                const bool single = mark == field.find_last_not_of(' ');
                cells += !single ? field : std::string(1, mark == std::string::npos ? ' ' : field[mark]);
                field.clear();
            }
        }
        cells.erase(cells.find_last_not_of(' ') + 1);
        row = {{row.number, cells}, byteSetOf(cells)};
    }
}

void TextBody::dropTitles(const ByteSet& alphabet)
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
            return row.text.size() == width && static_cast<std::size_t>(strangers) * 5 <= width;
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

/// `# # #` along the top, and a space in every second column below it.
void TextBody::closeUpSpacedCells(const ByteSet& solid)
{
    const auto isSpaced = [](const Row& row) {
        for (std::size_t column = 1; column < row.text.size(); column += 2) {
            if (row.text[column] != ' ')
                return false;
        }
        return true;
    };
    m_wasSpaced = m_rows.size() >= 3 && m_rows.front().text.size() >= 5 && (m_rows.front().used & solid).any() &&
                  std::ranges::all_of(m_rows, isSpaced);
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
