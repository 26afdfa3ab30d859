#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class CarveStroke : public Stroke {
public:
    explicit CarveStroke(const Start& start) : Stroke(start) { sketch().carve(firstCell(), firstCell()); }

    QString name(const Patch& patch) const override
    {
        return patch.changedTiles() == 0 ? erasingName(patch)
                                         : Text::tr("Carve through %n cell(s)", nullptr, patch.changedTiles());
    }

protected:
    void reach(QPoint from, QPoint to) override
    {
        const QList<QPoint> cells = cellsBetween(shape(), from, to);
        for (qsizetype index = 1; index < cells.size(); ++index)
            sketch().carve(cells[index - 1], cells[index]);
    }
};

class CarveTool : public DrawingTool {
public:
    Label label() const override { return {"carve", Text::tr("Carve a Passage"), "C"}; }
    bool needsSquares() const override { return false; }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        if (start.erases)
            return std::make_unique<FreehandStroke>(start);
        return std::make_unique<CarveStroke>(start);
    }

    bool needsTwoEnds() const override { return true; }
};

} // namespace

const Tool& carveTool()
{
    static const CarveTool tool;
    return tool;
}

} // namespace mw
