#include "ui/drawing/paths/PainterPlotter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace mw {
namespace {

/// Draws its path whenever that has grown long, and goes on from the same point.
class PainterSink : public PathSink {
public:
    PainterSink(QPainter& painter, int mostElements) : m_painter(painter), m_mostElements(mostElements) {}

    void moveTo(QPointF point) override
    {
        if (m_path.elementCount() > m_mostElements)
            flush();
        m_path.moveTo(point);
    }
    void lineTo(QPointF point) override { pathToExtend().lineTo(point); }
    void arcTo(QPointF point, qreal radius) override
    {
        if (radius == 0)
            return lineTo(point);
        for (const QPointF next : pointsOnArc(m_path.currentPosition(), point, radius))
            lineTo(next);
    }
    void curveTo(QPointF control, QPointF point) override { pathToExtend().quadTo(control, point); }
    void close() override { m_path.closeSubpath(); }

    void flush()
    {
        m_painter.drawPath(m_path);
        m_path.clear();
    }

private:
    QPainterPath& pathToExtend()
    {
        if (m_path.elementCount() > m_mostElements)
            moveTo(m_path.currentPosition());
        return m_path;
    }

    QPainter& m_painter;
    int m_mostElements;
    QPainterPath m_path;
};

} // namespace

void PainterPlotter::stroke(const QPen& pen, const Path& path)
{
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    // To pixels, a long path is slower than its parts.
    PainterSink sink(m_painter, m_painter.paintEngine()->type() == QPaintEngine::Raster ? 16 : 4000);
    path(sink);
    sink.flush();
}

void PainterPlotter::fill(const QColor& colour, const Path& path)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    PainterSink sink(m_painter, std::numeric_limits<int>::max());
    path(sink);
    sink.flush();
}

void PainterPlotter::paint(const std::function<void(QPainter&)>& art)
{
    m_painter.save();
    art(m_painter);
    m_painter.restore();
}

} // namespace mw
