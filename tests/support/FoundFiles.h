#pragma once

#include "core/base/Random.h"
#include "core/grid/Grid.h"

#include <QByteArray>

/// Mazes in the styles that other people draw them in, and damaged as their files are. This knows nothing of the
/// readers.
namespace mw::test {

struct FoundFile {
    QByteArray bytes;
    Grid maze; ///< What it must be read as, with its ends.
    QString style;
};

FoundFile foundTable(Random& random);
FoundFile foundDrawing(Random& random);
FoundFile foundPicture(Random& random);

/// A perfect or braided maze with its ends in the first and last room.
Grid someMaze(Random& random, bool isBlocks, int largestSide);

} // namespace mw::test
