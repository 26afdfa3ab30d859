#pragma once

#include "core/formats/OwnFiles.h"
#include "core/level/Level.h"

namespace mw {

/// Writes a `.tmx` map of that maze, and beside it the picture of its tiles. The rest of the level, less its solution,
/// goes in the map's properties.
void writeTiledMap(const Level& level, int maze, const QString& path);

/// Where the picture of that map's tiles goes.
QString tilesetPath(const QString& mapPath);
/// Whether the file has the shape of such a picture.
bool isTileset(const QString& path);

/// Reads a map that `writeTiledMap` wrote. Gives nothing where the bytes are no Tiled map, and throws for any other
/// one.
std::optional<Imported> readTiledMap(const QByteArray& bytes);

} // namespace mw
