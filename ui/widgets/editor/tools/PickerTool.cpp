#include "ui/widgets/editor/Editor.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class PickerTool : public Tool {
public:
    Label label() const override { return {"picker", Text::tr("Pick a Tile"), "I"}; }
    bool needsSquares() const override { return false; }

    void press(Editor& editor, const ToolPress&) const override
    {
        editor.toolState().setTile(editor.document().grid().tile(editor.cursor()));
    }
};

} // namespace

const Tool& pickerTool()
{
    static const PickerTool tool;
    return tool;
}

} // namespace mw
