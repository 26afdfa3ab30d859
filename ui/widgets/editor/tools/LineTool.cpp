#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class LineTool : public FigureTool {
public:
    Label label() const override { return {"line", Text::tr("Line"), "L"}; }

protected:
    QList<QRect> figureBetween(QPoint first, QPoint last) const override
    {
        QList<QRect> cells;
        for (const QPoint cell : cellsBetween(first, last))
            cells.append(cellRect(cell));
        return cells;
    }
};

} // namespace

const Tool& lineTool()
{
    static const LineTool tool;
    return tool;
}

} // namespace mw
