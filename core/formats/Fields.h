#pragma once

#include <array>
#include <span>
#include <string_view>

#include <QtGlobal>

/// The one splitter of lines into fields, for every format that has them.
namespace mw {

class Separators {
public:
    enum class Runs : bool { PartEmptyFields, CountOnce };

    constexpr Separators(std::string_view characters, Runs runs) : m_runs(runs)
    {
        for (const unsigned char character : characters)
            m_members[character] = true;
    }

    constexpr bool has(char character) const { return m_members[static_cast<unsigned char>(character)]; }
    constexpr bool keepsEmptyFields() const { return m_runs == Runs::PartEmptyFields; }

private:
    std::array<bool, 256> m_members{};
    Runs m_runs;
};

inline std::string_view trimmed(std::string_view text, std::string_view padding = " \t\r\n")
{
    const std::size_t first = text.find_first_not_of(padding);
    return first == std::string_view::npos ? text.substr(0, 0)
                                           : text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

/// Calls `visit(field)` for each field, with its padding. A separator within quotes or round brackets parts nothing.
template <class Visit>
void forEachField(std::string_view line, const Separators& separators, const Visit& visit)
{
    std::size_t first = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at == line.size() || separators.has(line[at])) {
            if (at > first || separators.keepsEmptyFields())
                visit(line.substr(first, at - first));
            first = at + 1;
        } else if (line[at] == '"' || line[at] == '(') {
            // Without a limit, a line of opening brackets would be searched again for each of them.
            constexpr std::size_t longestField = 100;
            const std::size_t length = line.substr(at + 1, longestField).find(line[at] == '(' ? ')' : '"');
            at += length == std::string_view::npos ? 0 : length + 1;
        }
    }
}

/// The field without its padding, its quotes, and what a spreadsheet puts after a whole number: `.0` or `E+00`.
std::string_view valueOfField(std::string_view field);

/// Reads the whole numbers of a line, whatever parts them. Returns how many, or -1 if it holds anything else.
int readNumbers(std::string_view line, std::span<qint64> numbers);

} // namespace mw
