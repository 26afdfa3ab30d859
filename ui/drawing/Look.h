#pragma once

#include <QColor>

namespace mw {

/// The colours of a maze.
struct Look {
    QColor floor;
    QColor otherFloor; ///< Every second cell, so that steps can be counted.
    QColor wall;
    QColor wallFace;
    QColor thinWall;
    bool lineArt = false; ///< Black on white, with shapes in place of colours.
    QColor route = 0x0B6B35;
    QColor paper = Qt::white; ///< Outside the maze's outline.

    static Look dark() { return {0xE8E4D8, 0xE0DAC8, 0x48526B, 0x323A4E, 0x323A4E}; }
    static Look light() { return {0xFFFDF6, 0xF4F0E2, 0x66749A, 0x4B5778, 0x3C4663}; }
    /// Its route is grey, since a black one would be lost among thin walls.
    static Look ink() { return {Qt::white, Qt::white, Qt::black, Qt::black, Qt::black, true, 0x606060}; }
    bool operator==(const Look&) const = default;
};

inline const QColor botColour(0xF07A3A);

inline const QColor accentColour(0x2678C8);
inline const QColor chalkColour(0xC2408F);

} // namespace mw
