#include "ui/drawing/RouteMarks.h"

#include "ui/drawing/CellPainter.h"
#include "ui/drawing/Digits.h"
#include "ui/drawing/Strokes.h"
#include "ui/drawing/TileArt.h"

#include <QTransform>
#include <QtMath>

namespace mw {

namespace {

constexpr qreal edgeWidth = 0.035;

QPen routePen(const QColor& colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Dashes of that length, with gaps as long, both in cells.
QPen dashedPen(const QColor& colour, qreal width, qreal length)
{
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({length / width, length / width});
    return pen;
}

QPolygonF placedAlong(const QLineF& line, qreal distance, const QPolygonF& shape)
{
    const QPointF place = line.pointAt(distance / line.length());
    return QTransform().translate(place.x(), place.y()).rotate(-line.angle()).map(shape);
}

QPainterPath arcOf(const QLineF& line, qreal bulge)
{
    const QLineF normal = line.normalVector().unitVector();
    QPainterPath arc(line.p1());
    arc.quadTo(line.center() - QPointF(normal.dx(), normal.dy()) * bulge, line.p2());
    return arc;
}

} // namespace

RouteMarks::RouteMarks(QPainter& painter, const Look& look, const RouteLayout& layout)
    : m_painter(painter), m_look(look), m_layout(layout), m_width(std::min(0.085, layout.laneWidth * 0.45))
{
}

void RouteMarks::paint(const QList<RouteLayout::Stretch>& stretches, QRect visible)
{
    m_painter.save();
    paintLines(stretches, Qt::white, m_width + 2 * edgeWidth);
    paintLines(stretches, m_look.route, m_width);
    paintArrows(stretches);
    const QRectF near = grown(visible, 1);
    for (const QLineF& shot : m_layout.shots) {
        if (near.contains(shot.p1()) || near.contains(shot.p2()))
            paintShot(shot);
    }
    for (const Waypoint& errand : m_layout.errands) {
        if (near.contains(m_layout.shape.centre(errand.cell)))
            paintErrand(errand);
    }
    for (int number = 0; const RouteLayout::Event& event : m_layout.events)
        paintNumber(event, ++number);
    m_painter.restore();
}

void RouteMarks::paintLines(const QList<RouteLayout::Stretch>& stretches, const QColor& colour, qreal width)
{
    Strokes strokes(m_painter, routePen(colour, width));
    for (const RouteLayout::Stretch& stretch : stretches) {
        if (stretch.kind == Waypoint::Kind::Jump)
            m_painter.strokePath(arcOf(stretch.line, 1.1), routePen(colour, width));
        else if (stretch.kind == Waypoint::Kind::Portal)
            m_painter.strokePath(arcOf(stretch.line, stretch.line.length() / 5),
                                 dashedPen(colour, width - m_width / 2, 0.08));
        else
            strokes.add(stretch.line.p1(), stretch.line.p2());
    }
}

void RouteMarks::paintArrows(const QList<RouteLayout::Stretch>& stretches)
{
    constexpr qreal spacing = 3;
    const qreal size = m_width * 1.9;
    const QPolygonF head({{size * 1.1, 0}, {-size, size}, {-size * 0.6, 0}, {-size, -size}});
    qreal sinceArrow = spacing;
    for (const RouteLayout::Stretch& stretch : stretches) {
        const qreal length = stretch.line.length();
        if (stretch.kind == Waypoint::Kind::Push)
            paintPush(stretch);
        if (stretch.kind == Waypoint::Kind::Jump)
            paintAlong(stretch.line.translated(arcOf(stretch.line, 1.1).pointAtPercent(0.5) - stretch.line.center()),
                       length / 2, head);
        sinceArrow += length;
        if (stretch.kind != Waypoint::Kind::Walk || length < 0.5 || (sinceArrow < spacing && !stretch.isShared))
            continue;
        const int count = std::max(qRound(length / spacing), 1);
        for (int arrow = 0; arrow < count; ++arrow)
            paintAlong(stretch.line, (arrow + 0.5) * length / count, head);
        sinceArrow = length / count / 2;
    }
}

/// An arrow in a box, once for each cell.
void RouteMarks::paintPush(const RouteLayout::Stretch& stretch)
{
    const QLineF& line = stretch.line;
    const qreal half = m_width * (stretch.isShared ? 1.6 : 2.2);
    const QPolygonF head = QTransform::fromScale(half, half).map(QPolygonF({{0.75, 0}, {-0.55, 0.7}, {-0.55, -0.7}}));
    const int count = std::max(qRound(line.length()), 1);
    for (int push = 0; push < count; ++push) {
        const qreal distance = (push + 0.5) * line.length() / count;
        m_painter.setPen(routePen(m_look.route, edgeWidth));
        m_painter.setBrush(Qt::white);
        m_painter.drawRect(
            QRectF(line.pointAt(distance / line.length()), QSizeF(0, 0)).adjusted(-half, -half, half, half));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_look.route);
        m_painter.drawPolygon(placedAlong(line, distance, head));
    }
}

/// A dashed line that ends in a burst.
void RouteMarks::paintShot(const QLineF& line)
{
    m_painter.setPen(dashedPen(m_look.route, 0.05, 0.12));
    m_painter.drawLine(line);
    constexpr int corners = 16;
    QPolygonF burst;
    for (int corner = 0; corner < corners; ++corner)
        burst << QPointF(qCos(corner * 2 * M_PI / corners), qSin(corner * 2 * M_PI / corners)) *
                     (corner % 2 == 0 ? 0.33 : 0.15);
    paintAlong(line, line.length(), burst);
}

/// The line would hide what the bot has come for, so that is drawn again on a disc.
void RouteMarks::paintErrand(const Waypoint& errand)
{
    constexpr qreal margin = 0.14;
    constexpr qreal radius = 0.41;
    m_painter.setPen(routePen(m_look.route, edgeWidth));
    m_painter.setBrush(Qt::white);
    m_painter.drawEllipse(m_layout.shape.centre(errand.cell), radius, radius);
    paintTile(m_painter, m_layout.shape.tileBox(errand.cell).adjusted(margin, margin, -margin, -margin), errand.errand,
              m_look);
}

void RouteMarks::paintNumber(const RouteLayout::Event& event, int number)
{
    constexpr std::array corners{QPointF(1, -1), QPointF(-1, -1), QPointF(-1, 1), QPointF(1, 1)};
    const QPointF shift = corners[event.earlierHere % corners.size()] * 0.33;
    CellPainter art(m_painter, m_layout.shape.tileBox(event.cell).translated(shift));
    art.stroke(m_look.route, 3.5, Qt::white).drawEllipse(QPointF(), 20, 20);
    const qreal scale = number < 10 ? 0.75 : 0.58;
    art.stroke(Qt::black, 4).drawPath(QTransform::fromScale(scale, scale).map(strokedNumber(number)));
}

void RouteMarks::paintAlong(const QLineF& line, qreal distance, const QPolygonF& shape)
{
    m_painter.setPen(routePen(Qt::white, edgeWidth));
    m_painter.setBrush(m_look.route);
    m_painter.drawPolygon(placedAlong(line, distance, shape));
}

} // namespace mw
