#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

QList<QRect> sidesBetween(QPoint first, QPoint last)
{
    const QRect box = spanning(first, last);
    return {spanning(box.topLeft(), box.topRight()), spanning(box.topLeft(), box.bottomLeft()),
            spanning(box.bottomRight(), box.topRight()), spanning(box.bottomRight(), box.bottomLeft())};
}

class RectangleTool : public DrawingTool {
public:
    Label label() const override { return {"rectangle", Text::tr("Rectangle"), "P"}; }
    bool paintsTiles() const override { return true; }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        return std::make_unique<FigureStroke>(start, sidesBetween);
    }

    bool needsTwoEnds() const override { return true; }
};

} // namespace

const Tool& rectangleTool()
{
    static const RectangleTool tool;
    return tool;
}

} // namespace mw
