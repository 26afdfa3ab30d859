#pragma once

#include "core/formats/OwnFiles.h"
#include "core/level/Level.h"
#include "ui/drawing/formats/Formats.h"

namespace mw {

/// Writes a `.tmx` map of the maze that is shown. The rest of the level, less its solution, goes in the map's
/// properties.
void writeTiledMap(QIODevice& out, const ExportRequest& request, const Task& task);

/// The picture of such a map's tiles.
extern const Companion tiledTileset;

/// A map that `writeTiledMap` wrote opens as its whole level, with any edits. Gives nothing where the file is no map.
std::optional<Imported> readTiledMap(Source& source);

} // namespace mw
