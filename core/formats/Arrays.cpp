#include "core/formats/Arrays.h"

#include "core/formats/Fields.h"

#include <algorithm>

namespace mw {
namespace {

using Rows = std::vector<std::string_view>;
constexpr std::size_t nowhere = std::string_view::npos;

/// Whether no more than commas, blanks and comments stand between two rows.
bool partsRows(std::string_view between)
{
    for (std::size_t at = 0; at < between.size(); ++at) {
        if (between[at] == '/' || between[at] == '#')
            at = std::min(between.find('\n', at), between.size());
        else if (std::string_view(" \t\r\n,;+").find(between[at]) == nowhere)
            return false;
    }
    return true;
}

/// Gathers rows that follow each other into arrays, and keeps the largest.
class ArrayGatherer {
public:
    void add(std::string_view row)
    {
        const char* gap = m_current.empty() ? nullptr : m_current.back().data() + m_current.back().size() + 1;
        if (gap && !partsRows({gap, row.data() - 1}))
            close();
        m_current.push_back(row);
    }

    ArrayRows finish()
    {
        close();
        const auto isRival = [this](std::size_t size) { return size * 4 > sizeOf(m_largest); };
        return {m_largest, false, static_cast<int>(std::ranges::count_if(m_sizes, isRival)) - 1};
    }

    static std::size_t sizeOf(const Rows& rows)
    {
        return rows.empty() ? 0 : rows.back().data() + rows.back().size() - rows.front().data();
    }

private:
    void close()
    {
        m_sizes.push_back(sizeOf(m_current));
        if (sizeOf(m_current) > sizeOf(m_largest))
            m_largest = m_current;
        m_current.clear();
    }

    Rows m_current;
    Rows m_largest;
    std::vector<std::size_t> m_sizes;
};

bool holdsSeveralValues(std::string_view row)
{
    static constexpr Separators loose(", \t\r\n", Separators::Runs::CountOnce);
    int values = 0;
    forEachField(row.substr(0, 200), loose, [&](std::string_view) { ++values; });
    return values >= 3 || std::ranges::count(row.substr(0, 200), ',') >= 3;
}

} // namespace

ArrayRows findArray(std::string_view text)
{
    constexpr std::size_t longestPreamble = 1 << 16;
    constexpr std::size_t longestString = 1 << 15;
    if (text.substr(0, longestPreamble).find_first_of("[{(\"'") == nowhere)
        return {};

    ArrayGatherer brackets;
    ArrayGatherer strings;
    std::size_t opened = nowhere;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '[' || character == '{' || character == '(') {
            opened = at;
        } else if ((character == ']' || character == '}' || character == ')') && opened != nowhere) {
            if (const std::string_view row = text.substr(opened + 1, at - opened - 1); holdsSeveralValues(row))
                brackets.add(row);
            opened = nowhere;
        } else if (character == '"' || character == '\'') {
            const std::string_view rest = text.substr(at + 1, longestString);
            const std::size_t length = rest.find_first_of(character == '"' ? "\"\n" : "'\n");
            if (length == nowhere || rest[length] != character)
                continue;
            if (length >= 3)
                strings.add(rest.substr(0, length));
            at += length + 1;
        }
    }

    ArrayRows values = brackets.finish();
    ArrayRows lines = strings.finish();
    lines.areStrings = true;
    // The quoted fields of a spreadsheet are strings too, but those share a line and have no bracket around them.
    const std::string_view span =
        lines.rows.empty() ? "" : std::string_view(lines.rows.front().data(), ArrayGatherer::sizeOf(lines.rows));
    const bool hasLineEach = std::ranges::count(span, '\n') + 1 >= std::ssize(lines.rows);
    const bool isLines = lines.rows.size() >= 3 && (hasLineEach || values.rows.size() == 1);
    if (values.rows.size() >= 2 && (!isLines || ArrayGatherer::sizeOf(values.rows) * 2 >= span.size()))
        return values;
    return isLines ? lines : values;
}

} // namespace mw
