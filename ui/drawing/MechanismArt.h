#pragma once

#include "ui/drawing/Ink.h"

namespace mw {

/// The painters of the tiles that move the bot or that move. TileArt.cpp has their rows.

void paintOneWay(CellPainter& art, const Ink& ink);
void paintIce(CellPainter& art, const Ink& ink);
void paintBridge(CellPainter& art, const Ink& ink);
void paintPortal(CellPainter& art, const Ink& ink);
void paintCrate(CellPainter& art, const Ink& ink);
void paintPlate(CellPainter& art, const Ink& ink);
void paintCrateOnPlate(CellPainter& art, const Ink& ink);
void paintGate(CellPainter& art, const Ink& ink);
void paintOpenGate(CellPainter& art, const Ink& ink);
void paintLever(CellPainter& art, const Ink& ink);
void paintRaisedBarrier(CellPainter& art, const Ink& ink);
void paintLoweredBarrier(CellPainter& art, const Ink& ink);

} // namespace mw
