#include "ui/widgets/play/BotPainter.h"

#include "ui/drawing/Drawing.h"
#include "ui/drawing/TileArt.h"
#include "ui/widgets/play/Animator.h"

#include <QPainter>

namespace mw {

namespace {

/// The dark ones are deep and nearly opaque, since as tints they would all be much the same grey.
QColor colourOfMark(char letter)
{
    static constexpr std::array<QRgb, markColours.size()> colours{
        0x58000000, 0x582060FF, 0x58909090, 0x5800C8E0, 0x5820C040, 0x58FF8C00, 0x58F02020, 0xB0FFFFFF, 0x58F0E000,
        0xD01838B0, 0xD0007C88, 0xD0484848, 0xD0147028, 0xD0A85400, 0xD0A01818, 0xD0702098, 0xD0787000};
    return QColor::fromRgba(colours[markColours.find(letter)]);
}

void dimUnfoundWalls(QPainter& painter, const Protocol& state, QRect visible, const Look& look)
{
    const Grid& grid = state.mouse().world().grid();
    QColor veil = look.floor;
    veil.setAlpha(190);
    QList<QLineF> walls;
    forEachCell(visible & grid.rect(), [&](QPoint cell) {
        const BotMark mark = state.marks().value(grid.indexOf(cell));
        const unsigned found = mark.walls | mark.sensed;
        if (grid.tile(cell) == Tile::Wall && found == 0)
            painter.fillRect(QRectF(cellRect(cell)), veil);
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (grid.thinWall(cell, side) && (found >> static_cast<int>(side) & 1U) == 0) {
                const QLineF edge = Shape().edge(cell, side);
                walls.append({edge.pointAt(thinWallUnits / 2), edge.pointAt(1 - thinWallUnits / 2)});
            }
        }
    });
    painter.setPen(QPen(veil, thinWallUnits + 2 / painter.worldTransform().m11(), Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(walls);
}

void paintTrail(QPainter& painter, const QList<QPoint>& trail)
{
    QList<QLineF> steps;
    for (qsizetype index = 1; index < trail.size(); ++index)
        steps.append({QPointF(trail[index - 1]) / 2, QPointF(trail[index]) / 2});
    // Where it has passed more than once, the trail is darker.
    QColor colour = botColour;
    colour.setAlpha(110);
    painter.setPen(QPen(colour, 0.12, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(steps);
}

void paintTexts(QPainter& painter, const Protocol& state, const QList<QPoint>& cells)
{
    const Grid& grid = state.mouse().world().grid();
    const QTransform toScreen = painter.worldTransform();
    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    for (const QPoint cell : cells) {
        const BotMark mark = state.marks().value(grid.indexOf(cell));
        // On a goal or any other tile, it keeps to a corner, and leaves the picture to be seen.
        const bool isBare = grid.tile(cell) == Tile::Floor;
        const QRectF box = toScreen.mapRect(QRectF(cellRect(cell)).adjusted(0.06, 0.04, -0.06, -0.04));
        font.setPixelSize(std::max(qRound(toScreen.m11() * (isBare ? 0.3 : 0.22)), 7));
        painter.setFont(font);
        painter.setPen(mark.colour >= 'A' && mark.colour <= 'Z' ? QColor(Qt::white) : QColor(0x1D2230));
        painter.drawText(
            box, isBare ? Qt::AlignCenter | Qt::TextWrapAnywhere : static_cast<int>(Qt::AlignTop | Qt::AlignLeft),
            mark.text);
    }
    painter.restore();
}

} // namespace

void paintExternalBot(QPainter& painter, const Protocol& state, QRect visible, const Look& look)
{
    const Grid& grid = state.mouse().world().grid();
    const qreal cellSize = painter.worldTransform().m11();
    if (state.hasFoundWalls() && cellSize >= 14)
        dimUnfoundWalls(painter, state, visible, look);

    QList<QLineF> walls;
    QList<QPoint> written;
    for (auto mark = state.marks().cbegin(); mark != state.marks().cend() && cellSize >= 2; ++mark) {
        const QPoint cell = grid.positionOf(mark.key());
        if (!visible.contains(cell))
            continue;
        if (mark->colour != 0) {
            painter.fillRect(
                QRectF(cellRect(cell))
                    .adjusted(thinWallUnits / 2, thinWallUnits / 2, -thinWallUnits / 2, -thinWallUnits / 2),
                colourOfMark(mark->colour));
            if (grid.tile(cell) == Tile::Goal)
                paintTile(painter, cellRect(cell), Tile::Goal, look);
        }
        for (const Direction side : directions) {
            if ((mark->walls >> static_cast<int>(side) & 1) != 0)
                walls.append(Shape().edge(cell, side));
        }
        if (cellSize >= 14 && !mark->text.isEmpty())
            written.append(cell);
    }
    painter.setPen(QPen(QColor(0xE0382E), thinWallUnits));
    painter.drawLines(walls);
    paintTrail(painter, state.trail());
    paintTexts(painter, state, written);
    paintBot(painter, botRect(painter, QPointF(state.mouse().place()) / 2), state.mouse().heading() * 45, look);
}

} // namespace mw
