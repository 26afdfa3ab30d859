#include "ui/drawing/Drawing.h"
#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

#include <QPainter>

namespace mw {

namespace {

/// Follows the edges from one corner of the cells to the next.
class ThinWallStroke : public Stroke {
public:
    explicit ThinWallStroke(const Start& start) : Stroke(start), m_corner(start.place.toPoint())
    {
        constexpr qreal nearCorner = 0.35;
        m_firstEdgeIsGuess = (start.place - m_corner).manhattanLength() < nearCorner;
        sketch().setThinWall(firstCell(), start.grid.shape().nearestSide(start.place), !erases());
    }

    void moveTo(QPointF place) override
    {
        const QList<QPoint> corners = cellsBetween(m_corner, place.toPoint());
        if (corners.size() > 1 && m_firstEdgeIsGuess) {
            sketch().clear();
            m_firstEdgeIsGuess = false;
        }
        for (qsizetype index = 1; index < corners.size(); ++index) {
            const QRect edge = spanning(corners[index - 1], corners[index]);
            sketch().setThinWall(edge.topLeft(), edge.width() > 1 ? Direction::Up : Direction::Left, !erases());
        }
        m_corner = place.toPoint();
    }

    QString name(const Patch& patch) const override { return erases() ? erasingName(patch) : thinWallsName(patch); }

private:
    QPoint m_corner;
    /// Pressed near a corner, the edge meant is the one that the drag then takes.
    bool m_firstEdgeIsGuess = false;
};

class ThinWallTool : public DrawingTool {
public:
    Label label() const override { return {"thinWall", Text::tr("Thin Wall"), "T"}; }
    QString advice() const override { return Text::tr("Drag to paint, right-drag to erase"); }

    void pressEnter(Editor& editor) const override
    {
        if (!editor.selection().contains(editor.cursor()))
            return editor.toggleThinWall(editor.lastWay());
        Sketch sketch(editor.document().grid(), editor.toolState().symmetry());
        sketch.setOutline(editor.selection(), true);
        editor.document().changeCells(sketch, thinWallsName);
    }

    void paintPreview(QPainter& painter, const Editor& editor, QPointF place) const override
    {
        const Shape& shape = editor.shape();
        painter.setPen(QPen(accentColour, thinWallUnits * 1.4));
        painter.drawLine(shape.edge(shape.cellAt(place), shape.nearestSide(place)));
    }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        return std::make_unique<ThinWallStroke>(start);
    }
};

} // namespace

const Tool& thinWallTool()
{
    static const ThinWallTool tool;
    return tool;
}

} // namespace mw
