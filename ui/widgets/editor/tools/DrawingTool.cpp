#include "ui/widgets/editor/tools/DrawingTool.h"

#include <QPainter>

namespace mw {

QString DrawingTool::advice() const
{
    return paintsTiles() ? Text::tr("Drag to paint, right-drag to erase") : QString();
}

void DrawingTool::press(Editor& editor, const ToolPress& press) const
{
    const ToolState& held = editor.toolState();
    const QPointF from = press.continuesLastStroke ? editor.endOfLastStroke().value_or(press.place) : press.place;
    editor.beginStroke(beginStroke({editor.document().grid(), held.tile(), held.symmetry(), press.erases, from}),
                       press.place);
}

void DrawingTool::pressEnter(Editor& editor) const
{
    if (needsTwoEnds())
        editor.pressAtCursor();
    else
        Tool::pressEnter(editor);
}

void DrawingTool::paintPreview(QPainter& painter, const Editor& editor, QPointF place) const
{
    const Tile tile = paintsTiles() ? editor.toolState().tile() : Tile::Floor;
    const Image pointed{cellRect(editor.shape().cellAt(place)), tile};
    const Symmetry symmetry = editor.shape().isSquare() ? editor.toolState().symmetry() : Symmetry::None;
    for (const Image& image : imagesOf(pointed, editor.shownGrid().size(), symmetry)) {
        if (editor.shownGrid().rect().contains(image.area))
            editor.paintPreviewTile(painter, image.area.topLeft(), image.tile);
    }
}

std::unique_ptr<Stroke> FigureTool::beginStroke(const Stroke::Start& start) const
{
    return std::make_unique<FigureStroke>(start,
                                          [this](QPoint first, QPoint last) { return figureBetween(first, last); });
}

} // namespace mw
