#pragma once

#include <string_view>
#include <vector>

namespace mw {

/// The rows of an array in JSON or a program's source: brackets with values in them, or strings.
struct ArrayRows {
    std::vector<std::string_view> rows; ///< Without their brackets or quotes.
    bool areStrings = false;
    int rivals = 0; ///< Other arrays that could be mazes too.
};

/// The largest. A flat array that is the only one comes as a single row.
ArrayRows findArray(std::string_view text);

} // namespace mw
