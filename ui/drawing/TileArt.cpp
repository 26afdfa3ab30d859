#include "ui/drawing/TileArt.h"

#include "core/base/Table.h"
#include "core/rules/Tiles.h"
#include "ui/drawing/MechanismArt.h"

#include <QPainter>
#include <QPainterPath>
#include <QPen>
#include <QtMath>

#include <bit>

namespace mw {
namespace {

/// Red is a circle, blue a square and purple a triangle, so that colour is never the only difference.
void drawEmblem(QPainter& painter, int colour, QPointF centre, qreal radius)
{
    if (colour == 0)
        painter.drawEllipse(centre, radius, radius);
    else if (colour == 1)
        painter.drawRect(QRectF(centre, QSizeF()).adjusted(-radius * 0.9, -radius * 0.9, radius * 0.9, radius * 0.9));
    else
        painter.drawPolygon(
            QPolygonF({{0, -radius * 1.15}, {radius * 1.15, radius * 0.85}, {-radius * 1.15, radius * 0.85}})
                .translated(centre));
}

void paintFloor(CellPainter&, const Ink&) {}

void paintWall(CellPainter& art, const Ink& ink)
{
    art.fill(ink.colour).drawRect(QRectF(-50, -50, 100, 100));
}

void paintBreakable(CellPainter& art, const Ink& ink)
{
    drawBlock(art, ink);
    QPainter& cracks = art.stroke(ink.either(0x8A6508, Qt::black), 5);
    cracks.drawPolyline(QPolygonF({{-14, -42}, {6, -16}, {-9, 4}, {12, 30}}));
    cracks.drawPolyline(QPolygonF({{6, -16}, {24, -20}, {33, -8}}));
}

void paintStart(CellPainter& art, const Ink& ink)
{
    QPainterPath letter({10, -12});
    letter.cubicTo({-4, -24}, {-22, -7}, {0, 0});
    letter.cubicTo({22, 7}, {4, 24}, {-10, 12});
    art.stroke(ink.colour, 5, ink.either(0xCFE3F7, Qt::white)).drawRoundedRect(QRectF(-31, -31, 62, 62), 14, 14);
    art.stroke(ink.colour, 6).drawPath(letter);
}

void paintCheckpoint(CellPainter& art, const Ink& ink)
{
    QPainter& lines = art.stroke(ink.colour, 5);
    lines.drawEllipse(QPointF(), 31, 31);
    lines.drawLine(QPointF(-9, -16), QPointF(-9, 17));
    art.fill(ink.colour).drawPolygon(QPolygonF({{-9, -19}, {19, -8}, {-9, 3}}));
}

void paintGoal(CellPainter& art, const Ink& ink)
{
    art.fill(ink.colour).drawEllipse(QPointF(), 38, 38);
    art.fill(Qt::white).drawPolygon(starShape(26));
}

void paintPit(CellPainter& art, const Ink& ink)
{
    art.fill(ink.either(0x6B6558, Qt::black)).drawRoundedRect(QRectF(-41, -41, 82, 82), 24, 24);
    art.fill(ink.colour).drawRoundedRect(QRectF(-41, -29, 82, 70), 24, 24);
}

void paintGem(CellPainter& art, const Ink& ink)
{
    QPainter& body = ink.lineArt ? art.stroke(ink.colour, 4) : art.fill(ink.colour);
    body.drawPolygon(QPolygonF({{-16, -22}, {16, -22}, {29, -6}, {0, 29}, {-29, -6}}));
    art.stroke(ink.either(0xC8F5FA, Qt::black), 3)
        .drawPolyline(QPolygonF({{-25, -6}, {25, -6}, {10, -6}, {0, 22}, {-10, -6}, {0, -19}, {10, -6}}));
}

void paintKey(CellPainter& art, const Ink& ink)
{
    QPainter& lines = art.stroke(ink.colour, 7);
    drawEmblem(lines, rowOf(ink.tile).colour, {-19, 0}, 14);
    lines.drawPolyline(QPolygonF({{-6, 0}, {20, 0}, {20, 11}, {20, 0}, {34, 0}, {34, 14}}));
}

void paintDoor(CellPainter& art, const Ink& ink)
{
    drawBlock(art, ink);
    QPainter& keyhole = art.stroke(ink.either(0xFFFFFF, Qt::black), 7);
    drawEmblem(keyhole, rowOf(ink.tile).colour, {0, -13}, 13);
    keyhole.drawLine(QPointF(0, 2), QPointF(0, 19));
}

struct ArtRow {
    Tile tile = Tile::Floor;
    QRgb colour = 0; ///< Floor and walls take theirs from the Look.
    void (*paint)(CellPainter& art, const Ink& ink) = nullptr;
};

constexpr std::array artTable{
    ArtRow{Tile::Floor, 0, paintFloor},
    ArtRow{Tile::Wall, 0, paintWall},
    ArtRow{Tile::Breakable, 0xF4C430, paintBreakable},
    ArtRow{Tile::Start, 0x2678C8, paintStart},
    ArtRow{Tile::Checkpoint, 0x2678C8, paintCheckpoint},
    ArtRow{Tile::Goal, 0x23A559, paintGoal},
    ArtRow{Tile::Pit, 0x11131A, paintPit},
    ArtRow{Tile::Gem, 0x10AEC2, paintGem},
    ArtRow{Tile::RedKey, 0xD8443C, paintKey},
    ArtRow{Tile::BlueKey, 0x2F6FE0, paintKey},
    ArtRow{Tile::PurpleKey, 0x9447D0, paintKey},
    ArtRow{Tile::RedDoor, 0xD8443C, paintDoor},
    ArtRow{Tile::BlueDoor, 0x2F6FE0, paintDoor},
    ArtRow{Tile::PurpleDoor, 0x9447D0, paintDoor},
    ArtRow{Tile::OneWayUp, 0x4E7F48, paintOneWay},
    ArtRow{Tile::OneWayRight, 0x4E7F48, paintOneWay},
    ArtRow{Tile::OneWayDown, 0x4E7F48, paintOneWay},
    ArtRow{Tile::OneWayLeft, 0x4E7F48, paintOneWay},
    ArtRow{Tile::Ice, 0xBFE4F8, paintIce},
    ArtRow{Tile::Portal1, 0x5B4BD6, paintPortal},
    ArtRow{Tile::Portal2, 0xC76A00, paintPortal},
    ArtRow{Tile::Portal3, 0x0A7EA8, paintPortal},
    ArtRow{Tile::Portal4, 0x6B7A12, paintPortal},
    ArtRow{Tile::Crate, 0xB9803F, paintCrate},
    ArtRow{Tile::Plate, 0x1B8F7E, paintPlate},
    ArtRow{Tile::CrateOnPlate, 0x1B8F7E, paintCrateOnPlate},
    ArtRow{Tile::Gate, 0x1B8F7E, paintGate},
    ArtRow{Tile::Paper, 0, paintWall},
    ArtRow{Tile::BridgeAcross, 0x8A6A44, paintBridge},
    ArtRow{Tile::BridgeDown, 0x8A6A44, paintBridge},
    ArtRow{Tile::OpenGate, 0x1B8F7E, paintOpenGate},
    ArtRow{Tile::Lever, 0xD6408F, paintLever},
    ArtRow{Tile::PulledLever, 0xD6408F, paintLever},
    ArtRow{Tile::RaisedBarrier, 0xD6408F, paintRaisedBarrier},
    ArtRow{Tile::LoweredBarrier, 0xD6408F, paintLoweredBarrier},
};

constexpr auto artRows = indexedBy<actingTileCount>(&ArtRow::tile, artTable);

QColor inkColour(Tile tile, const Look& look)
{
    if (isWallOrPaper(tile))
        return tile == Tile::Wall ? look.wall : look.paper;
    return look.lineArt ? QColor(Qt::black) : QColor(artRows[cellOf(tile)].colour);
}

} // namespace

QPolygonF starShape(qreal radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << QPointF(qSin(corner * M_PI / 5), -qCos(corner * M_PI / 5)) * (corner % 2 == 0 ? radius : radius * 0.44);
    return star;
}

QColor tileColour(Tile tile, const Look& look)
{
    const bool looksLikeFloor =
        tile == Tile::Floor || tile == Tile::OpenGate || tile == Tile::LoweredBarrier || isCrossing(tile);
    return looksLikeFloor ? look.floor : inkColour(tile, look);
}

QRgb meanColourOf(Cell cell, const Look& look)
{
    const QColor tile = tileColour(tileOf(cell), look);
    const int walled = std::popcount(static_cast<unsigned>(cell & wallBits));
    const auto mix = [walled](int own, int wall) { return own + (wall - own) * walled / 3; };
    return qRgb(mix(tile.red(), look.thinWall.red()), mix(tile.green(), look.thinWall.green()),
                mix(tile.blue(), look.thinWall.blue()));
}

void paintTile(QPainter& painter, const QRectF& cell, Tile tile, const Look& look)
{
    CellPainter art(painter, cell);
    artRows[cellOf(tile)].paint(art, {tile, inkColour(tile, look), look.lineArt});
}

void paintBot(QPainter& painter, const QRectF& cell, qreal degrees, const Look& look, const QColor& body)
{
    CellPainter art(painter, cell);
    if (look.lineArt) {
        painter.rotate(degrees);
        return art.fill(Qt::black).drawPolygon(QPolygonF({{0, -49}, {13, -33}, {-13, -33}}));
    }
    const QColor dark(0x232937);
    art.fill(QColor(0, 0, 0, 45)).drawEllipse(QPointF(0, 30), 35, 12);
    painter.rotate(degrees);
    art.fill(dark).drawRoundedRect(QRectF(-7, -48, 14, 24), 3, 3);
    painter.drawRoundedRect(QRectF(-38, -20, 76, 48), 7, 7);
    art.fill(body).drawRoundedRect(QRectF(-31, -33, 62, 66), 17, 17);
    painter.rotate(-degrees);
    painter.translate(QPointF(qSin(qDegreesToRadians(degrees)) * 6, -qCos(qDegreesToRadians(degrees)) * 10 - 2));
    art.fill(dark).drawRoundedRect(QRectF(-21, -14, 42, 28), 12, 12);
    art.fill(0x8CF4FF).drawEllipse(QPointF(-9, 0), 5, 6);
    painter.drawEllipse(QPointF(9, 0), 5, 6);
}

QImage tileImage(Tile tile, int side, const Look& look)
{
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(look.floor);
    QPainter painter(&image);
    paintTile(painter, image.rect(), tile, look);
    return image;
}

void paintMark(QPainter& painter, const QRectF& cell, const Look& look)
{
    const qreal inset = cell.width() * 0.3;
    const QRectF cross = cell.adjusted(inset, inset, -inset, -inset);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // The pale edge sets it off from any tile.
    for (const bool isEdge : {true, false}) {
        const QColor colour = isEdge ? QColor(Qt::white) : look.lineArt ? QColor(Qt::black) : chalkColour;
        painter.setPen(QPen(colour, cell.width() * (isEdge ? 0.16 : 0.09), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
    painter.restore();
}

} // namespace mw
