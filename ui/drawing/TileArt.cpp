#include "ui/drawing/TileArt.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace mw {
namespace {

/// Draws in a cell that is 100 wide, with 0,0 at its centre.
class CellPainter {
public:
    CellPainter(QPainter& painter, const QRectF& cell) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(cell.center());
        painter.scale(cell.width() / 100, cell.height() / 100);
    }
    ~CellPainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(CellPainter)

    QPainter& fill(const QColor& colour) { return use(colour, Qt::NoPen); }
    QPainter& stroke(const QColor& colour, qreal width, const QBrush& inside = Qt::NoBrush)
    {
        return use(inside, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

private:
    QPainter& use(const QBrush& brush, const QPen& pen)
    {
        m_painter.setBrush(brush);
        m_painter.setPen(pen);
        return m_painter;
    }
    QPainter& m_painter;
};

QPolygonF starShape(qreal radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << QPointF(qSin(corner * M_PI / 5), -qCos(corner * M_PI / 5)) * (corner % 2 == 0 ? radius : radius * 0.44);
    return star;
}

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

void drawBlock(CellPainter& art, const QColor& colour, bool lineArt)
{
    if (lineArt)
        return art.stroke(Qt::black, 5, Qt::white).drawRect(QRectF(-44, -44, 88, 88));
    art.fill(colour.darker(140)).drawRoundedRect(QRectF(-49, -49, 98, 98), 8, 8);
    art.fill(colour).drawRoundedRect(QRectF(-49, -49, 98, 83), 8, 8);
}

} // namespace

QColor tileColour(Tile tile, const Look& look)
{
    static constexpr std::array<QRgb, tileCount> colours{0,        0,        0xF4C430, 0x2678C8, 0x2678C8,
                                                         0x23A559, 0x11131A, 0x10AEC2, 0xD8443C, 0x2F6FE0,
                                                         0x9447D0, 0xD8443C, 0x2F6FE0, 0x9447D0};
    if (tile == Tile::Floor)
        return look.floor;
    return tile == Tile::Wall ? look.wall : look.lineArt ? QColor(Qt::black) : QColor(colours[static_cast<int>(tile)]);
}

void paintTile(QPainter& painter, const QRectF& cell, Tile tile, const Look& look)
{
    const QColor colour = tileColour(tile, look);
    CellPainter art(painter, cell);
    switch (tile) {
    case Tile::Floor: return;
    case Tile::Wall: return art.fill(colour).drawRect(QRectF(-50, -50, 100, 100));
    case Tile::Breakable:
        drawBlock(art, colour, look.lineArt);
        art.stroke(look.lineArt ? colour : QColor(0x8A6508), 5)
            .drawPolyline(QPolygonF({{-14, -42}, {6, -16}, {-9, 4}, {12, 30}}));
        return painter.drawPolyline(QPolygonF({{6, -16}, {24, -20}, {33, -8}}));
    case Tile::Start: {
        QPainterPath letter({10, -12});
        letter.cubicTo({-4, -24}, {-22, -7}, {0, 0});
        letter.cubicTo({22, 7}, {4, 24}, {-10, 12});
        art.stroke(colour, 5, look.lineArt ? QColor(Qt::white) : QColor(0xCFE3F7))
            .drawRoundedRect(QRectF(-31, -31, 62, 62), 14, 14);
        return art.stroke(colour, 6).drawPath(letter);
    }
    case Tile::Checkpoint:
        art.stroke(colour, 5).drawEllipse(QPointF(), 31, 31);
        painter.drawLine(QPointF(-9, -16), QPointF(-9, 17));
        return art.fill(colour).drawPolygon(QPolygonF({{-9, -19}, {19, -8}, {-9, 3}}));
    case Tile::Goal:
        art.fill(colour).drawEllipse(QPointF(), 38, 38);
        return art.fill(Qt::white).drawPolygon(starShape(26));
    case Tile::Pit:
        art.fill(look.lineArt ? colour : QColor(0x6B6558)).drawRoundedRect(QRectF(-41, -41, 82, 82), 24, 24);
        return art.fill(colour).drawRoundedRect(QRectF(-41, -29, 82, 70), 24, 24);
    case Tile::Gem:
        (look.lineArt ? art.stroke(colour, 4) : art.fill(colour))
            .drawPolygon(QPolygonF({{-16, -22}, {16, -22}, {29, -6}, {0, 29}, {-29, -6}}));
        return art.stroke(look.lineArt ? colour : QColor(0xC8F5FA), 3)
            .drawPolyline(QPolygonF({{-25, -6}, {25, -6}, {10, -6}, {0, 22}, {-10, -6}, {0, -19}, {10, -6}}));
    default: break;
    }
    if (isKey(tile)) {
        drawEmblem(art.stroke(colour, 7), colourOf(tile), {-19, 0}, 14);
        return painter.drawPolyline(QPolygonF({{-6, 0}, {20, 0}, {20, 11}, {20, 0}, {34, 0}, {34, 14}}));
    }
    drawBlock(art, colour, look.lineArt);
    drawEmblem(art.stroke(look.lineArt ? colour : QColor(Qt::white), 7), colourOf(tile), {0, -13}, 13);
    painter.drawLine(QPointF(0, 2), QPointF(0, 19));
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

} // namespace mw
