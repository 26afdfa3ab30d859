#pragma once

#include "core/grid/Tile.h"
#include "ui/drawing/CellPainter.h"

#include <QRgb>

namespace mw {

/// What a tile's painter draws with. In line art, `colour` is black.
struct Ink {
    Tile tile;
    QColor colour;
    bool lineArt;

    /// That colour, or in line art the other.
    QColor either(QRgb inColour, const QColor& inLineArt) const { return lineArt ? inLineArt : QColor(inColour); }
};

/// The body of a tile that fills its cell and stops the bot.
inline void drawBlock(CellPainter& art, const Ink& ink)
{
    if (ink.lineArt)
        return art.stroke(Qt::black, 5, Qt::white).drawRect(QRectF(-44, -44, 88, 88));
    art.fill(ink.colour.darker(140)).drawRoundedRect(QRectF(-49, -49, 98, 98), 8, 8);
    art.fill(ink.colour).drawRoundedRect(QRectF(-49, -49, 98, 83), 8, 8);
}

} // namespace mw
