#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class BrushTool : public DrawingTool {
public:
    Label label() const override { return {"brush", Text::tr("Brush"), "B"}; }
    bool needsSquares() const override { return false; }
    bool paintsTiles() const override { return true; }

    void pressEnter(Editor& editor) const override
    {
        if (!editor.selection().contains(editor.cursor()))
            return DrawingTool::pressEnter(editor);
        const Tile tile = editor.toolState().tile();
        Sketch sketch(editor.document().grid(), editor.toolState().symmetry());
        sketch.paint(editor.selection(), tile);
        editor.document().changeCells(sketch, [tile](const Patch& patch) { return paintingName(tile, patch); });
    }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        return std::make_unique<FreehandStroke>(start);
    }
};

} // namespace

const Tool& brushTool()
{
    static const BrushTool tool;
    return tool;
}

} // namespace mw
