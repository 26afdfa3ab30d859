#include "ui/model/program/Outline.h"

namespace mw {

Outline::Outline(const Program& program) : m_isFlat(program.isEmpty())
{
    std::vector<int> open;
    for (int row = 0; row < program.size(); ++row) {
        const Line& line = program[row];
        if (!line.isStructure())
            continue;
        const int ownDepth = std::max(static_cast<int>(open.size()) - (line.closes() ? 1 : 0), 0);
        if (!line.closes())
            open.push_back(row);
        else if (line.kind == LineKind::End && !open.empty())
            open.pop_back();
        m_braces.push_back({row, ownDepth, static_cast<int>(open.size()), open.empty() ? topLevel : open.back()});
    }
}

Outline::Brace Outline::lastBraceUpTo(int row) const
{
    const auto next = std::ranges::upper_bound(m_braces, row, {}, &Brace::row);
    return next == m_braces.begin() ? Brace() : *std::prev(next);
}

int Outline::depthOf(int row) const
{
    const Brace brace = lastBraceUpTo(row);
    return brace.row == row ? brace.ownDepth : brace.depthBelow;
}

int Outline::blockAround(int row) const
{
    return lastBraceUpTo(row - 1).blockBelow;
}

} // namespace mw
