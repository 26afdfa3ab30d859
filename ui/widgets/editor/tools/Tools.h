#pragma once

#include "ui/widgets/editor/Tool.h"

#include <QList>

namespace mw {

const Tool& brushTool();
const Tool& thinWallTool();
const Tool& lineTool();
const Tool& rectangleTool();
const Tool& filledRectangleTool();
const Tool& fillTool();
const Tool& carveTool();
const Tool& chalkTool();
const Tool& eraserTool();
const Tool& pickerTool();
const Tool& selectTool();
const Tool& playFromTool();

/// In the order of the menu and the tool bar.
inline QList<const Tool*> allTools()
{
    return {&brushTool(), &thinWallTool(), &lineTool(),   &rectangleTool(), &filledRectangleTool(), &fillTool(),
            &carveTool(), &chalkTool(),    &eraserTool(), &pickerTool(),    &selectTool(),          &playFromTool()};
}

} // namespace mw
