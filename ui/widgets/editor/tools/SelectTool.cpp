#include "ui/widgets/editor/Editor.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class SelectTool : public Tool {
public:
    Label label() const override { return {"select", Text::tr("Select"), "R"}; }

    void press(Editor& editor, const ToolPress& press) const override
    {
        const QPoint cell = editor.shape().cellAt(press.place);
        if (editor.selection().contains(cell) && !press.erases)
            editor.lift(cell);
        else
            editor.select({});
    }

    void drag(Editor& editor) const override { editor.select(spanning(editor.anchor(), editor.cursor())); }
    void pressEnter(Editor& editor) const override { editor.select(cellRect(editor.cursor())); }
};

} // namespace

const Tool& selectTool()
{
    static const SelectTool tool;
    return tool;
}

} // namespace mw
