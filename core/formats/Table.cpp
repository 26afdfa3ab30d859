#include "core/formats/Table.h"

#include "core/base/Limits.h"
#include "core/formats/Arrays.h"
#include "core/formats/Fields.h"

#include <cmath>
#include <map>

namespace mw {
namespace {

using Fields = std::vector<std::string_view>;
constexpr Separators blanks(" \t\r\n", Separators::Runs::CountOnce);

Fields valuesIn(std::string_view line, const Separators& separators)
{
    Fields values;
    forEachField(line, separators, [&](std::string_view field) { values.push_back(valueOfField(field)); });
    return values;
}

bool isNumberOrWord(std::string_view value)
{
    const auto isLetter = [](unsigned char character) { return std::isalpha(character) != 0; };
    const bool isWord =
        std::ranges::all_of(value, isLetter) && value.find_first_not_of(value.front()) != std::string_view::npos;
    return !value.empty() && (isWord || value.find_first_not_of("-0123456789") == std::string_view::npos);
}

/// The fields of a line, if that separator may be what parts them.
int countFields(std::string_view line, char separator)
{
    line = trimmed(line, separator == '|' ? " \t|" : " \t");
    const Fields values =
        valuesIn(line, separator == ' ' ? blanks : Separators({&separator, 1}, Separators::Runs::PartEmptyFields));
    // Spaces and bars are also what mazes are drawn with.
    const auto plain =
        std::ranges::count_if(values, [](std::string_view value) { return !value.empty() && isNumberOrWord(value); });
    const bool isDrawn =
        (separator == ' ' || separator == '|') && (values.size() < 3 || plain * 2 <= std::ssize(values));
    return isDrawn ? 1 : static_cast<int>(values.size());
}

struct Layout {
    char separator = 0; ///< None for a text whose characters are its tokens.
    int fieldCount = 0;
};

Layout layoutOf(const std::vector<TextLine>& sample)
{
    Layout best;
    int bestScore = 0;
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        std::map<int, int> linesWith;
        for (const TextLine& line : sample)
            ++linesWith[countFields(line.text, separator)];
        const int parted = static_cast<int>(sample.size()) - linesWith[1];
        linesWith[1] = 0;
        const auto [count, lines] =
            *std::ranges::max_element(linesWith, {}, [](const auto& entry) { return entry.first * entry.second; });
        const bool isMostLines = (separator == ' ' ? lines : parted) * 2 > std::ssize(sample);
        const bool isBlock = separator != ' ' && lines >= 3 && count >= 3;
        if ((isMostLines || isBlock) && count * lines > bestScore && (separator != ' ' || best.separator == 0)) {
            best = {separator, count};
            bestScore = count * lines;
        }
    }
    return best;
}

/// Whether they count up from 0 or 1, or from A, as the headings of a table do.
bool countsUp(std::span<const std::string_view> values)
{
    const bool isLettered = !values.empty() && values.front() == "A";
    const int first = !values.empty() && values.front() == "1" ? 1 : 0;
    for (int index = 0; index < std::ssize(values) && (!isLettered || index < 26); ++index) {
        if (values[index] !=
            (isLettered ? std::string(1, static_cast<char>('A' + index)) : std::to_string(first + index)))
            return false;
    }
    return true;
}

class Splitter {
public:
    Splitter(const Source& source, Table& table) : m_source(source), m_table(table) {}

    void split()
    {
        if (takeArray())
            return;
        constexpr std::size_t sampledLines = 60;
        constexpr std::size_t sampledLength = 2000;
        std::vector<TextLine> sample;
        for (const TextLine& line : m_source.lines()) {
            if (!line.text.empty() && sample.size() < sampledLines)
                sample.push_back({line.number, line.text.substr(0, sampledLength)});
        }
        const Layout layout = layoutOf(sample);
        if (layout.separator == 0)
            m_table.rows = m_source.lines();
        else
            takeFields(layout, sample);
    }

private:
    std::string& addRow(int number)
    {
        if (m_table.rows.size() > 5 * limits::side)
            checkGridSize(1, std::ssize(m_table.rows));
        m_table.rows.push_back({number});
        return m_table.storage.emplace_back();
    }

    char byteOf(std::string_view value)
    {
        if (value.size() <= 1)
            return value.empty() ? ' ' : value.front();
        constexpr std::size_t longestToken = 40;
        constexpr std::size_t mostKnown = 200;
        value = value.substr(0, longestToken);
        if (const auto known = m_bytes.find(value); known != m_bytes.end())
            return known->second;
        return m_bytes.size() < mostKnown ? m_bytes[value] = m_source.byteFor(m_source.decoded(value)) : '\xFF';
    }

    void addFields(int number, std::string_view line, const Separators& separators, bool dropsFirst)
    {
        std::string& tokens = addRow(number);
        tokens.reserve(line.size() / 2 + 1);
        forEachField(line, separators, [&](std::string_view field) {
            tokens += field.size() == 1 ? field.front() : byteOf(valueOfField(field));
        });
        tokens.erase(0, dropsFirst ? 1 : 0).erase(tokens.find_last_not_of(' ') + 1);
        m_table.rows.back().text = tokens;
    }

    bool takeArray()
    {
        const std::string_view text = m_source.text();
        const ArrayRows array = findArray(text);
        if (array.rows.empty())
            return false;
        const std::string_view span(array.rows.front().data(), array.rows.back().data() + array.rows.back().size());
        const bool hasCommas = array.rows.front().find(',') != std::string_view::npos;
        const Separators separators = hasCommas ? Separators(",", Separators::Runs::PartEmptyFields) : blanks;
        int number = 1 + static_cast<int>(std::count(text.data(), span.data(), '\n'));
        if (array.rows.size() == 1 ? !takeSquare(number, span, separators)
                                   : array.rows.size() < 3 && span.size() * 2 < text.size())
            return false;

        const char* counted = span.data();
        for (const std::string_view row : std::span(array.rows).first(array.rows.size() > 1 ? array.rows.size() : 0)) {
            number += static_cast<int>(std::count(std::exchange(counted, row.data()), row.data(), '\n'));
            if (array.areStrings) {
                addRow(number);
                m_table.rows.back().text = row;
            } else {
                addFields(number, row, separators, false);
            }
        }
        m_table.array = span;
        m_table.otherArrays = array.rivals;
        m_table.hasFields = !array.areStrings;
        return true;
    }

    /// A flat array that has no line for each row is a maze only where it makes a square.
    bool takeSquare(int number, std::string_view values, const Separators& separators)
    {
        addFields(number, values, separators, false);
        const std::string_view tokens = m_table.rows.back().text;
        m_table.rows.clear();
        const auto side = static_cast<std::size_t>(std::lround(std::sqrt(tokens.size())));
        const bool isMicromouse = side == 16 || side == 32;
        if (side < 5 || side * side != tokens.size() || (!isMicromouse && std::ranges::count(values, '\n') > 2))
            return false;
        for (std::size_t row = 0; row < side; ++row)
            m_table.rows.push_back({number, tokens.substr(row * side, side)});
        return true;
    }

    void takeFields(const Layout& layout, const std::vector<TextLine>& sample)
    {
        const Separators separators =
            layout.separator == ' ' ? blanks : Separators({&layout.separator, 1}, Separators::Runs::PartEmptyFields);
        const auto bare = [&](std::string_view line) { return layout.separator == '|' ? trimmed(line, " |") : line; };

        Fields firsts;
        int headingLine = 0;
        int loneFields = 0;
        for (const TextLine& line : sample) {
            const Fields values = valuesIn(bare(line.text), separators);
            const auto filled = std::ranges::count_if(values, [](std::string_view value) { return !value.empty(); });
            loneFields += filled == 1 && values.front().size() > 2 ? 1 : 0;
            if (std::ssize(values) * 2 <= layout.fieldCount || filled <= 1)
                continue;
            // A sampled line may end within a value.
            const std::span inner = std::span(values).first(std::min<std::size_t>(filled, 200));
            if (firsts.empty() && headingLine == 0 && inner.size() >= (values.front().empty() ? 3U : 4U) &&
                (countsUp(inner) || (values.front().size() != 1 && countsUp(inner.subspan(1)))))
                headingLine = line.number;
            else
                firsts.push_back(values.front());
        }
        if (loneFields * 2 > std::ssize(sample))
            return takeFirstColumn(separators);

        const bool hasIndex = firsts.size() >= (headingLine > 0 ? 2U : 4U) && countsUp(firsts);
        for (const TextLine& line : m_source.lines()) {
            if (line.number != headingLine)
                addFields(line.number, bare(line.text), separators, hasIndex);
        }
        m_table.hasFields = true;
        m_table.usualFieldCount = layout.fieldCount - (hasIndex ? 1 : 0);
        m_table.hadHeadings = hasIndex || headingLine > 0;
    }

    /// A text maze that was pasted into a spreadsheet has a whole row in each cell of the first column.
    void takeFirstColumn(const Separators& separators)
    {
        for (TextLine line : m_source.lines()) {
            std::optional<std::string_view> first;
            forEachField(line.text, separators, [&](std::string_view field) { first = first.value_or(field); });
            m_table.rows.push_back({line.number, trimmed(first.value_or(""), "\"")});
        }
    }

    const Source& m_source;
    Table& m_table;
    std::map<std::string_view, char> m_bytes;
};

} // namespace

std::shared_ptr<const Table> splitTable(const Source& source)
{
    const auto table = std::make_shared<Table>();
    Splitter(source, *table).split();
    return table;
}

} // namespace mw
