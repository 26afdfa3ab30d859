#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

namespace mw {

namespace {

class RectangleTool : public FigureTool {
public:
    Label label() const override { return {"rectangle", Text::tr("Rectangle"), "P"}; }

protected:
    QList<QRect> figureBetween(QPoint first, QPoint last) const override
    {
        const QRect box = spanning(first, last);
        return {spanning(box.topLeft(), box.topRight()), spanning(box.topLeft(), box.bottomLeft()),
                spanning(box.bottomRight(), box.topRight()), spanning(box.bottomRight(), box.bottomLeft())};
    }
};

} // namespace

const Tool& rectangleTool()
{
    static const RectangleTool tool;
    return tool;
}

} // namespace mw
