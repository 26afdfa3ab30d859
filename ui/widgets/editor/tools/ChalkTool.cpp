#include "ui/drawing/TileArt.h"
#include "ui/widgets/editor/Editor.h"
#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

#include <QPainter>

#include <memory>

namespace mw {
namespace {

class ChalkStroke : public Stroke {
public:
    explicit ChalkStroke(const Start& start) : Stroke(start) { sketch().setMarked(firstCell(), !erases()); }

    QString name(const Patch& patch) const override
    {
        return erases() ? erasingName(patch) : Text::tr("Draw %n mark(s)", nullptr, patch.changedMarks());
    }

protected:
    void reach(QPoint from, QPoint to) override
    {
        for (const QPoint cell : cellsBetween(shape(), from, to))
            sketch().setMarked(cell, !erases());
    }
};

class ChalkTool : public DrawingTool {
public:
    Label label() const override { return {"chalk", Text::tr("Chalk Marks"), "Shift+C"}; }
    bool needsSquares() const override { return false; }
    QString advice() const override { return Text::tr("Drag to draw marks, or from a mark to rub them out"); }

    void paintPreview(QPainter& painter, const Editor& editor, QPointF place) const override
    {
        paintMark(painter, editor.shape().tileBox(editor.shape().cellAt(place)), Look::light());
    }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        Stroke::Start toggling = start;
        toggling.erases = start.erases || start.grid.isMarked(start.grid.shape().cellAt(start.place));
        return std::make_unique<ChalkStroke>(toggling);
    }
};

} // namespace

const Tool& chalkTool()
{
    static const ChalkTool tool;
    return tool;
}

} // namespace mw
