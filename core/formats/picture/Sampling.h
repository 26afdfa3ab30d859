#pragma once

#include "core/formats/ReadMaze.h"
#include "core/formats/picture/Ruling.h"

namespace mw {

/// The maze that one lattice gives, and how much of the picture that maze would fail to give back.
struct Sample {
    ReadMaze maze;
    QPointF origin; ///< The corner of its first cell.
    QSizeF pitch;
    bool hasThickWalls = false; ///< They are broader than its passages.
    bool isRuled = false;       ///< Its walls are lines, or its blocks are parted by lines.
    qint64 pieces = 1;          ///< The cells and edges that were looked at.
    qint64 doubts = 0;          ///< Those that were neither ink nor ground.
    QPointF firstDoubt;

    void doubt(QPointF place) { firstDoubt = doubts++ == 0 ? place : firstDoubt; }
    double doubtShare() const { return static_cast<double>(doubts) / static_cast<double>(pieces); }
};

struct PictureLattice {
    const EdgeProfile& acrossEdges;
    const EdgeProfile& downEdges;
    Ruling across;
    Ruling down;
    /// The user has said how many cells there are, so none is added or left out at the sides.
    bool isExact = false;
};

/// Nothing where the picture is plainly not made of such lines.
std::optional<Sample> sampleLines(const Plane& ink, const PictureLattice& lattice);
std::optional<Sample> sampleBlocks(const Plane& ink, const PictureLattice& lattice);

} // namespace mw
