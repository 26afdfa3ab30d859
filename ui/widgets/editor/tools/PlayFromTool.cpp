#include "ui/drawing/TileArt.h"
#include "ui/widgets/editor/Editor.h"
#include "ui/widgets/editor/tools/Tools.h"

#include <QPainter>

namespace mw {

namespace {

class PlayFromTool : public Tool {
public:
    Label label() const override { return {"playFrom", Text::tr("Play from a Cell"), "D"}; }
    bool needsSquares() const override { return false; }
    QString advice() const override { return Text::tr("Click the cell to play from"); }

    void press(Editor& editor, const ToolPress&) const override
    {
        editor.toolState().takeBrush();
        emit editor.playWanted(editor.cursor());
    }

    void paintPreview(QPainter& painter, const Editor& editor, QPointF place) const override
    {
        const Shape& shape = editor.shape();
        const QPoint cell = shape.cellAt(place);
        paintBot(painter, shape.tileBox(cell), shape.degrees(cell, editor.document().maze().facing), Look::light());
    }
};

} // namespace

const Tool& playFromTool()
{
    static const PlayFromTool tool;
    return tool;
}

} // namespace mw
