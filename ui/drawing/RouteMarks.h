#pragma once

#include "ui/drawing/Look.h"
#include "ui/drawing/RouteLayout.h"

#include <QPainter>
#include <QPolygonF>

namespace mw {

/// Paints a route in full detail. Each mark differs by its shape and has a white edge, so that it reads on any colour
/// and in black and white.
class RouteMarks {
public:
    RouteMarks(QPainter& painter, const Look& look, const RouteLayout& layout);

    /// `stretches` are those of the layout's that can be seen.
    void paint(const QList<RouteLayout::Stretch>& stretches, QRect visible);

private:
    void paintLines(const QList<RouteLayout::Stretch>& stretches, const QColor& colour, qreal width);
    void paintArrows(const QList<RouteLayout::Stretch>& stretches);
    void paintPush(const RouteLayout::Stretch& stretch);
    void paintShot(const QLineF& line);
    void paintErrand(const Waypoint& errand);
    void paintNumber(const RouteLayout::Event& event, int number);
    /// The shape points along x, and is put at that distance along the line.
    void paintAlong(const QLineF& line, qreal distance, const QPolygonF& shape);

    QPainter& m_painter;
    const Look& m_look;
    const RouteLayout& m_layout;
    qreal m_width;
};

} // namespace mw
