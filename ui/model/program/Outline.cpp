#include "ui/model/program/Outline.h"

#include "core/language/Splice.h"

namespace mw {

Outline::Outline(const Program& program) : m_depths(indents(program))
{
    m_blocks.reserve(program.size());
    int block = topLevel;
    for (const Line& line : program) {
        const auto row = static_cast<int>(m_blocks.size());
        m_blocks.push_back(block);
        if (depthChange(line) > 0)
            block = row;
        else if (depthChange(line) < 0 && block != topLevel)
            block = m_blocks[block];
    }
}

} // namespace mw
