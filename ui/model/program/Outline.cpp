#include "ui/model/program/Outline.h"

namespace mw {

Outline::Outline(const Program& program) : m_depths(indents(program))
{
    m_blocks.reserve(program.size());
    int block = topLevel;
    for (const Line& line : program) {
        const auto row = static_cast<int>(m_blocks.size());
        m_blocks.push_back(block);
        if (line.opens() && !line.closes())
            block = row;
        else if (line.kind == LineKind::End && block != topLevel)
            block = m_blocks[block];
    }
}

} // namespace mw
