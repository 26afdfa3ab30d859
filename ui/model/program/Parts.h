#pragma once

#include "core/language/Expression.h"
#include "core/language/Program.h"

namespace mw {

/// Something in a line that can be changed in place.
struct Part {
    /// The Shape of a block is its kind, its branches and its parameters.
    enum Kind : std::uint8_t { Name, Term, Count, Shape };

    Kind kind = Term;
    int term = 0; ///< An index of `termsOf`.

    bool operator==(const Part&) const = default;
};

/// The terms of all its expressions, each before its operands. They point into the line.
QList<const Expression*> termsOf(const Line& line);

/// From left to right.
QList<Part> partsOf(const Line& line);

/// What a Term or a Count holds. Nothing for another part, or for a parameter, which is only a name.
std::optional<Expression> valueOf(const Line& line, Part part);

/// The term that has this one as an operand, passing over brackets.
std::optional<Part> parentOf(const Line& line, Part part);

/// The line as if it had been typed with that value in the part. The N of `NAME N` takes only a number that fits it.
Line withValue(const Line& line, Part part, const Expression& value);

} // namespace mw
