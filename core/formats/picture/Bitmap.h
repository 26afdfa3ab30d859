#pragma once

#include "core/formats/ImportOptions.h"
#include "core/formats/ReadMaze.h"

namespace mw {

/// A view of an opaque picture's pixels: a byte of grey each, or four bytes that hold 0xFFRRGGBB.
struct Bitmap {
    const std::uint8_t* pixels = nullptr;
    QSize size;
    qsizetype stride = 0;
    bool isGrey = true;

    const std::uint8_t* row(int y) const { return pixels + y * stride; }
};

/// Separates the ink from the ground, fits a lattice to it, and samples that. Throws an Ambiguity where the maze that
/// comes of it would not give the picture back, or where two readings would.
ReadMaze readBitmap(Bitmap bitmap, const ImportOptions& options, QStringList& notes, Tracing& tracing);

} // namespace mw
