#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class FilledRectangleTool : public DrawingTool {
public:
    Label label() const override { return {"filledRectangle", Text::tr("Filled Rectangle"), "Shift+P"}; }
    bool paintsTiles() const override { return true; }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        return std::make_unique<FigureStroke>(start,
                                              [](QPoint first, QPoint last) { return QList{spanning(first, last)}; });
    }

    bool needsTwoEnds() const override { return true; }
};

} // namespace

const Tool& filledRectangleTool()
{
    static const FilledRectangleTool tool;
    return tool;
}

} // namespace mw
