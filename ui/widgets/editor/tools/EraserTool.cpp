#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class EraserTool : public DrawingTool {
public:
    Label label() const override { return {"eraser", Text::tr("Eraser"), "E"}; }
    bool needsSquares() const override { return false; }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        Stroke::Start erasing = start;
        erasing.erases = true;
        return std::make_unique<FreehandStroke>(erasing);
    }
};

} // namespace

const Tool& eraserTool()
{
    static const EraserTool tool;
    return tool;
}

} // namespace mw
