#pragma once

#include "core/language/Program.h"

namespace mw {

/// How the lines of a program lie inside one another. Without a program, it is that of a plain list of any length.
class Outline {
public:
    static constexpr int topLevel = -1;

    Outline() = default;
    explicit Outline(const Program& program);

    bool isFlat() const { return m_depths.empty(); }
    int depthOf(int row) const { return row < std::ssize(m_depths) ? m_depths[row] : 0; }
    /// The first row of the block that holds the row. An `else` or an End counts as held by its own block.
    int blockAround(int row) const { return row < std::ssize(m_blocks) ? m_blocks[row] : topLevel; }

private:
    std::vector<std::uint8_t> m_depths;
    std::vector<int> m_blocks;
};

} // namespace mw
