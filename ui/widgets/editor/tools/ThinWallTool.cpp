#include "ui/drawing/Drawing.h"
#include "ui/widgets/editor/tools/DrawingTool.h"
#include "ui/widgets/editor/tools/Tools.h"

#include <QPainter>
#include <QtMath>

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

/// In other shapes than squares, takes each side whose middle the pointer passes close to.
class SideStroke : public Stroke {
public:
    explicit SideStroke(const Start& start) : Stroke(start), m_place(start.place)
    {
        sketch().setThinWall(firstCell(), shape().nearestSide(start.place), !erases());
    }

    void moveTo(QPointF place) override
    {
        constexpr qreal reach = 0.2;
        const QLineF line(m_place, place);
        const int stages = qCeil(line.length() / reach * 2);
        for (int stage = 1; stage <= stages; ++stage) {
            const QPointF point = line.pointAt(1.0 * stage / stages);
            const QPoint cell = shape().cellAt(point);
            const Direction side = shape().nearestSide(point);
            if (QLineF(point, shape().middleOfSide(cell, side)).length() < reach)
                sketch().setThinWall(cell, side, !erases());
        }
        m_place = place;
    }

    QString name(const Patch& patch) const override { return erases() ? erasingName(patch) : thinWallsName(patch); }

private:
    QPointF m_place;
};

class ThinWallTool : public DrawingTool {
public:
    Label label() const override { return {"thinWall", Text::tr("Thin Wall"), "T"}; }
    bool needsSquares() const override { return false; }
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
        const QPoint cell = shape.cellAt(place);
        const QLineF edge = shape.edge(cell, shape.nearestSide(place));
        painter.drawPolyline(QPolygonF(QList{edge.p1()} +
                                       pointsOnArc(edge.p1(), edge.p2(), shape.bend(cell, shape.nearestSide(place)))));
    }

protected:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override
    {
        if (!start.grid.shape().isSquare())
            return std::make_unique<SideStroke>(start);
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
