#include "ui/drawing/MechanismArt.h"

#include "core/grid/Direction.h"
#include "core/grid/Squares.h"
#include "core/rules/Tiles.h"
#include "ui/drawing/Digits.h"

#include <QPainterPath>
#include <QPolygonF>

namespace mw {

namespace {

constexpr QRgb woodLight = 0xD9A35F;
constexpr QRgb woodDark = 0x7A4A1D;

/// A plate's corners, which still show when a crate stands on it.
void drawCorners(CellPainter& art, const Ink& ink)
{
    QPainter& lines = art.stroke(ink.colour, 7);
    for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(1, 1), QPointF(-1, 1)})
        lines.drawPolyline(
            QPolygonF({{corner.x() * 43, corner.y() * 22}, corner * 43, {corner.x() * 22, corner.y() * 43}}));
}

QPainter& drawBox(CellPainter& art, const Ink& ink, qreal half)
{
    const QColor planks = ink.either(woodDark, Qt::black);
    art.stroke(planks, 6, ink.either(woodLight, Qt::white))
        .drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 5, 5);
    return art.stroke(planks, 5);
}

/// Levers and barriers share these stripes, as they share a colour.
void drawStripes(CellPainter& art, const QColor& colour, const QRectF& area, int count)
{
    const qreal width = area.width() / (2 * count);
    for (int stripe = 0; stripe < count; ++stripe) {
        const qreal left = area.left() + 2 * width * stripe;
        art.fill(colour).drawPolygon(QPolygonF({{left, area.bottom()},
                                                {left + width, area.top()},
                                                {left + 2 * width, area.top()},
                                                {left + width, area.bottom()}}));
    }
}

} // namespace

void paintOneWay(CellPainter& art, const Ink& ink)
{
    QPainter& ground = art.stroke(ink.either(0xA9C4A2, Qt::white), 3, ink.either(0xD3E6CB, Qt::white));
    ground.drawRoundedRect(QRectF(-42, -42, 84, 84), 12, 12);
    ground.rotate(Squares::degrees({}, rowOf(ink.tile).points.value_or(Direction::Up)));
    art.stroke(ink.colour, 5, ink.either(ink.colour.rgb(), Qt::white))
        .drawPolygon(QPolygonF({{0, -31}, {27, 0}, {10, 0}, {10, 29}, {-10, 29}, {-10, 0}, {-27, 0}}));
}

void paintIce(CellPainter& art, const Ink& ink)
{
    if (!ink.lineArt)
        art.fill(ink.colour).drawRect(QRectF(-50, -50, 100, 100));
    art.stroke(ink.either(0x9CCBE8, Qt::black), ink.lineArt ? 1.5 : 3).drawRect(QRectF(-48.5, -48.5, 97, 97));
    art.stroke(ink.either(0xFFFFFF, Qt::black), ink.lineArt ? 3 : 6)
        .drawLines({QLineF(-33, -6, -6, -33), QLineF(-33, -24, -24, -33), QLineF(12, 33, 33, 12)});
}

void paintBridge(CellPainter& art, const Ink& ink)
{
    QPainter& painter = art.fill(ink.lineArt ? QColor(Qt::transparent) : QColor(0, 0, 0, 45));
    painter.rotate(ink.tile == Tile::BridgeDown ? 90 : 0);
    painter.drawRect(QRectF(-44, -40, 88, 80));
    art.fill(ink.either(0xF3E2BE, Qt::white)).drawRect(QRectF(-50, -27, 100, 54));
    art.stroke(ink.colour, 7);
    for (const qreal side : {-1, 1})
        painter.drawPolyline(QPolygonF({{-46, side * 42}, {-36, side * 27}, {36, side * 27}, {46, side * 42}}));
}

void paintPortal(CellPainter& art, const Ink& ink)
{
    QPainter& swirl = art.stroke(ink.colour, 7);
    constexpr int sixteenths = 16;
    for (int arm = 0; arm < 3; ++arm)
        swirl.drawArc(QRectF(-40, -40, 80, 80), (arm * 120 + 15) * sixteenths, 90 * sixteenths);
    art.stroke(ink.colour, 4, ink.either(ink.colour.rgb(), Qt::white)).drawEllipse(QPointF(), 27, 27);
    art.stroke(ink.either(0xFFFFFF, Qt::black), 6).drawPath(strokedNumber(rowOf(ink.tile).colour + 1));
}

void paintCrate(CellPainter& art, const Ink& ink)
{
    if (!ink.lineArt)
        art.fill(QColor(0, 0, 0, 55)).drawRoundedRect(QRectF(-39, -28, 78, 71), 8, 8);
    QPainter& planks = drawBox(art, ink, 36);
    planks.drawRect(QRectF(-23, -23, 46, 46));
    planks.drawLines({QLineF(-23, -23, 23, 23), QLineF(-23, 23, 23, -23)});
}

void paintPlate(CellPainter& art, const Ink& ink)
{
    drawCorners(art, ink);
    art.stroke(ink.colour, 4, ink.either(0xBFE3DC, Qt::white)).drawRoundedRect(QRectF(-21, -21, 42, 42), 6, 6);
    art.fill(ink.colour).drawEllipse(QPointF(), 7, 7);
}

void paintCrateOnPlate(CellPainter& art, const Ink& ink)
{
    drawCorners(art, ink);
    drawBox(art, ink, 32);
    art.stroke(ink.lineArt ? ink.colour : ink.colour.darker(150), 9)
        .drawPolyline(QPolygonF({{-16, 1}, {-5, 13}, {17, -13}}));
}

void paintGate(CellPainter& art, const Ink& ink)
{
    drawBlock(art, ink);
    QPainter& bars = art.stroke(ink.either(0xD7F2EC, Qt::black), 7);
    const qreal foot = ink.lineArt ? 42 : 23;
    const qreal head = ink.lineArt ? -42 : -38;
    for (const qreal x : {-25.0, 0.0, 25.0})
        bars.drawLine(QLineF(x, head, x, foot));
    bars.drawLine(QLineF(-38, (head + foot) / 2, 38, (head + foot) / 2));
}

void paintOpenGate(CellPainter& art, const Ink& ink)
{
    QPainter& stubs = art.stroke(ink.colour, 7);
    for (const qreal x : {-25.0, 0.0, 25.0})
        stubs.drawLines({QLineF(x, -45, x, -33), QLineF(x, 45, x, 39)});
    stubs.drawLine(QLineF(-42, -45, 42, -45));
}

void paintLever(CellPainter& art, const Ink& ink)
{
    const QPointF knob(ink.tile == Tile::PulledLever ? 21 : -21, -25);
    art.stroke(ink.either(0x4A4F5C, Qt::black), 8).drawLine(QPointF(0, 16), knob);
    art.fill(ink.colour).drawEllipse(knob, 13, 13);
    art.stroke(ink.colour, 4, ink.either(ink.colour.rgb(), Qt::white)).drawRoundedRect(QRectF(-34, 13, 68, 23), 5, 5);
    drawStripes(art, ink.either(0xFFFFFF, Qt::black), QRectF(-29, 16, 58, 17), 3);
}

void paintRaisedBarrier(CellPainter& art, const Ink& ink)
{
    drawBlock(art, ink);
    drawStripes(art, ink.either(0xFFFFFF, Qt::black), ink.lineArt ? QRectF(-44, -44, 88, 88) : QRectF(-41, -38, 82, 61),
                3);
}

void paintLoweredBarrier(CellPainter& art, const Ink& ink)
{
    QPainter& outline = art.stroke(ink.colour, 4);
    QPen dashed = outline.pen();
    dashed.setDashPattern({2.5, 2.7});
    outline.setPen(dashed);
    outline.drawRoundedRect(QRectF(-43, -43, 86, 86), 8, 8);
    drawStripes(art, ink.colour, QRectF(-30, 20, 60, 13), 3);
}

} // namespace mw
