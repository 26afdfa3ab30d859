#include "ui/widgets/editor/Tool.h"

#include "ui/widgets/editor/Editor.h"

#include <QPainter>

namespace mw {

void Tool::pressEnter(Editor& editor) const
{
    editor.pressAtCursor();
    editor.finish();
}

void Tool::paintPreview(QPainter& painter, const Editor& editor, QPointF place) const
{
    editor.paintPreviewTile(painter, editor.shape().cellAt(place), Tile::Floor);
}

} // namespace mw
