#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

QList<QRect> lineBetween(QPoint first, QPoint last)
{
    QList<QRect> cells;
    for (const QPoint cell : cellsBetween(first, last))
        cells.append(cellRect(cell));
    return cells;
}

class LineTool : public DrawingTool {
public:
    Label label() const override { return {"line", Text::tr("Line"), "L"}; }
    bool paintsTiles() const override { return true; }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        return std::make_unique<FigureStroke>(start, lineBetween);
    }

    bool needsTwoEnds() const override { return true; }
};

} // namespace

const Tool& lineTool()
{
    static const LineTool tool;
    return tool;
}

} // namespace mw
