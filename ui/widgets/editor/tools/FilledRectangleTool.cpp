#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class FilledRectangleTool : public FigureTool {
public:
    Label label() const override { return {"filledRectangle", Text::tr("Filled Rectangle"), "Shift+P"}; }

protected:
    QList<QRect> figureBetween(QPoint first, QPoint last) const override { return {spanning(first, last)}; }
};

} // namespace

const Tool& filledRectangleTool()
{
    static const FilledRectangleTool tool;
    return tool;
}

} // namespace mw
