#pragma once

#include "core/base/Names.h"

#include <array>
#include <stdexcept>

namespace mw {

/// The rows of a table, written in any order, as an array that their enum indexes. Given to a `constexpr` or
/// `constinit` variable, it fails to compile unless each of the `Count` values has exactly one row.
template <std::size_t Count, class Row, std::size_t Rows, class Enum>
constexpr std::array<Row, Count> indexedBy(Enum Row::*key, const std::array<Row, Rows>& rows)
{
    static_assert(Rows == Count, "Each value of the enum needs one row in this table.");
    std::array<Row, Count> indexed{};
    std::array<bool, Count> isFilled{};
    for (const Row& row : rows) {
        const auto index = static_cast<std::size_t>(row.*key);
        if (isFilled[index])
            throw std::logic_error("This value of the enum has two rows.");
        isFilled[index] = true;
        indexed[index] = row;
    }
    return indexed;
}

/// The `name` of each row of such an array.
template <class Enum, class Row, std::size_t Count>
constexpr Names<Enum, Count> namesIn(const std::array<Row, Count>& rows)
{
    Names<Enum, Count> names{};
    for (std::size_t index = 0; index < Count; ++index)
        names.spellings[index] = rows[index].name;
    return names;
}

} // namespace mw
