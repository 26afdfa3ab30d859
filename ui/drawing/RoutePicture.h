#pragma once

#include "ui/drawing/Look.h"
#include "ui/drawing/RouteLayout.h"

#include <QImage>

class QPainter;

namespace mw {

/// A solution as it is drawn over a maze, on screen and on paper: a line with arrows and a white edge, a mark for each
/// shot, jump and push, and numbers that give their order. Making one takes long for a long route, and painting does
/// not.
class RoutePicture {
public:
    RoutePicture() = default;
    RoutePicture(const Waypoints& way, const Grid& grid);

    /// One unit is a cell. Where cells are too small for the marks, it is a plain line that stays visible.
    void paint(QPainter& painter, const Look& look, QRect visible) const;

private:
    using Stretches = QList<RouteLayout::Stretch>;

    Stretches stretchesIn(QRect area) const;
    void makeMasks(QSize mazeSize);
    void paintMask(QPainter& painter, const QColor& ink, QRect visible, qreal pixelsPerCell) const;

    RouteLayout m_layout;
    QList<QRectF> m_bounds; ///< Of each batch of stretches.
    QList<QImage> m_masks;  ///< Of a long route: a pixel for each cell, then for each 2×2, and so on.
};

inline QString routeLegend()
{
    return Text::tr("On the route, numbers give the order. A burst is a shot, an arc is a jump, and a box is a push.");
}

} // namespace mw
