#pragma once

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace mw {

/// Collects lines into paths that are few, and yet short enough for any reader of SVG or PDF.
class Strokes {
public:
    Strokes(QPainter& painter, QPen pen) : m_painter(painter), m_pen(std::move(pen)) {}
    ~Strokes() { flush(); }
    Q_DISABLE_COPY_MOVE(Strokes)

    void add(QPointF from, QPointF to)
    {
        m_path.moveTo(from);
        m_path.lineTo(to);
        if (m_path.elementCount() > m_mostElements)
            flush();
    }

private:
    void flush()
    {
        m_painter.setPen(m_pen);
        m_painter.setBrush(Qt::NoBrush);
        if (!m_path.isEmpty())
            m_painter.drawPath(m_path);
        m_path.clear();
    }

    QPainter& m_painter;
    QPen m_pen;
    QPainterPath m_path;
    /// To pixels, a long path is slower than its parts.
    int m_mostElements = m_painter.paintEngine()->type() == QPaintEngine::Raster ? 16 : 4000;
};

} // namespace mw
