#pragma once

#include <QPen>

#include <functional>

class QPainter;

namespace mw {

/// Takes a path piece by piece, so that no long one need be kept.
class PathSink {
public:
    virtual ~PathSink() = default;
    virtual void moveTo(QPointF point) = 0;
    virtual void lineTo(QPointF point) = 0;
    /// Less than half a circle, clockwise where the radius is positive. With 0, it is a line.
    virtual void arcTo(QPointF point, qreal radius) = 0;
    virtual void curveTo(QPointF control, QPointF point) = 0;
    virtual void close() = 0;
};

/// Where a maze is drawn in vectors: a QPainter, or a stream of SVG. One unit is a cell.
class Plotter {
public:
    using Path = std::function<void(PathSink&)>;

    virtual ~Plotter() = default;
    /// Names what follows, up to the next name, for a program that edits the drawing.
    virtual void beginLayer(const char* /*name*/) {}
    virtual void stroke(const QPen& pen, const Path& path) = 0;
    /// A loop inside another is a hole.
    virtual void fill(const QColor& colour, const Path& path) = 0;
    /// For the art of tiles and routes.
    virtual void paint(const std::function<void(QPainter&)>& art) = 0;
};

/// Points along an arc as `PathSink::arcTo` takes it, near enough to stand for it. The last is `to`.
QList<QPointF> pointsOnArc(QPointF from, QPointF to, qreal radius);

} // namespace mw
