#include "core/formats/Fields.h"

#include <charconv>

namespace mw {

std::string_view valueOfField(std::string_view field)
{
    if (field.size() == 1 && field != " ")
        return field;
    field = trimmed(field);
    if (field.size() >= 2 && (field.front() == '"' || field.front() == '\'') && field.back() == field.front())
        field = trimmed(field.substr(1, field.size() - 2));

    const std::size_t digits = field.find_first_not_of("-0123456789");
    if (digits == 0 || digits == std::string_view::npos || field[digits - 1] == '-')
        return field;
    std::string_view tail = field.substr(digits);
    if (tail.ends_with("E+00") || tail.ends_with("e+00"))
        tail.remove_suffix(4);
    const bool isZero =
        tail.empty() || (tail.front() == '.' && tail.find_first_not_of('0', 1) == std::string_view::npos);
    return isZero ? field.substr(0, digits) : field;
}

int readNumbers(std::string_view line, std::span<qint64> numbers)
{
    static constexpr Separators anything(" ,;\t\"()[]|", Separators::Runs::CountOnce);
    std::size_t count = 0;
    bool isNumeric = true;
    forEachField(line, anything, [&](std::string_view field) {
        const auto read = [&](std::string_view text) {
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), numbers[count]);
            return error == std::errc() && end == text.data() + text.size();
        };
        // Most fields are one digit, which needs no general parser.
        if (count < numbers.size() && field.size() == 1 && field.front() >= '0' && field.front() <= '9')
            numbers[count] = field.front() - '0';
        else
            isNumeric = isNumeric && count < numbers.size() && (read(field) || read(valueOfField(field)));
        ++count;
    });
    return isNumeric ? static_cast<int>(count) : -1;
}

} // namespace mw
