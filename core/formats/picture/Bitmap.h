#pragma once

#include "core/formats/Ends.h"

namespace mw {

/// A view of a picture's grey values, 0 for black.
struct Bitmap {
    const std::uint8_t* pixels = nullptr;
    QSize size;
    qsizetype stride = 0;

    const std::uint8_t* row(int y) const { return pixels + y * stride; }
};

/// Finds the grid of an upright maze of blocks or thin lines, dark on light.
ReadMaze readBitmap(const Bitmap& bitmap, const ImportOptions& options, QStringList& notes);

} // namespace mw
