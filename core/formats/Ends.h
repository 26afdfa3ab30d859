#pragma once

#include "core/formats/ReadMaze.h"
#include "core/formats/Source.h"

namespace mw {

/// Gives the maze its start and goals: those that its file marks or lists, and otherwise those of custom. It notes
/// what it assumed, and throws an Ambiguity where the marks can be read in several ways.
Level markEnds(ReadMaze maze, const ImportOptions& options, QStringList& notes);

/// `--from` and `--to`.
void overrideEnds(Grid& grid, const ImportOptions& options);

} // namespace mw
