#pragma once

#include "core/formats/Source.h"

#include <deque>
#include <string>

namespace mw {

/// A text taken apart into rows of tokens: its characters, its fields, or the items of an array in some program's
/// source. Each token is one byte, whose meaning the Source knows, and an empty field is a space.
struct Table {
    std::vector<TextLine> rows; ///< With any titles and blank lines, unless it is an array.
    bool hasFields = false;
    int usualFieldCount = 0; ///< With the empty ones at the end of a row.
    bool hadHeadings = false;
    std::optional<std::string_view> array; ///< The stretch of the text that it was found in.
    int otherArrays = 0;
    std::deque<std::string> storage;
};

std::shared_ptr<const Table> splitTable(const Source& source);

} // namespace mw
