#pragma once

#include "core/language/Program.h"

namespace mw {

/// How the lines of a program lie inside one another. Without a program, it is that of a plain list of any length.
class Outline {
public:
    static constexpr int topLevel = -1;

    Outline() = default;
    explicit Outline(const Program& program);

    bool isFlat() const { return m_isFlat; }
    int depthOf(int row) const;
    /// The first row of the block that holds the row. An `else` or an End counts as held by its own block.
    int blockAround(int row) const;

private:
    /// A line that opens or closes a block, and how the lines lie from there to the next such line.
    struct Brace {
        int row = topLevel;
        int ownDepth = 0;
        int depthBelow = 0;
        int blockBelow = topLevel;
    };

    Brace lastBraceUpTo(int row) const;

    std::vector<Brace> m_braces;
    bool m_isFlat = true;
};

} // namespace mw
