#include "ui/widgets/editor/ToolState.h"

namespace mw {

void ToolState::setTool(const Tool& tool)
{
    if (&tool != m_tool)
        emit puttingToolDown();
    m_tool = &tool;
    emit changed();
}

void ToolState::setTile(Tile tile)
{
    m_tile = tile;
    setTool(m_tool->paintsTiles() ? *m_tool : *m_tools.front());
}

void ToolState::setSymmetry(Symmetry symmetry)
{
    m_symmetry = symmetry;
    emit changed();
}

} // namespace mw
