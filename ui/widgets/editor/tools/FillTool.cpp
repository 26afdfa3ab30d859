#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class FillStroke : public Stroke {
public:
    explicit FillStroke(const Start& start) : Stroke(start)
    {
        if (start.grid.contains(firstCell()))
            sketch().fill(firstCell(), erases() ? Tile::Floor : tile());
    }
};

class FillTool : public DrawingTool {
public:
    Label label() const override { return {"fill", Text::tr("Fill"), "F"}; }
    bool paintsTiles() const override { return true; }

    void press(Editor& editor, const ToolPress& press) const override
    {
        DrawingTool::press(editor, {press.place, press.erases});
    }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        return std::make_unique<FillStroke>(start);
    }
};

} // namespace

const Tool& fillTool()
{
    static const FillTool tool;
    return tool;
}

} // namespace mw
