#pragma once

#include "core/formats/Json.h"
#include "core/level/Level.h"

/// The keys of a level file that hold one maze: its shape, its rows of tiles and walls, and its marks.
namespace mw {

Maze takeMaze(JsonReader& reader, int version);
void appendMaze(JsonWriter& writer, QByteArray& out, const Maze& maze);

/// Version 1 let any key through, so there the key may be somebody's own. It is then kept as an unknown one.
void takeNewerKey(JsonReader& reader, int version, const std::function<void(JsonReader&)>& take);

/// A row's tiles in the level file's characters.
void appendTileRow(QByteArray& out, const Grid& grid, int y);
void checkOneStart(const Grid& grid);

} // namespace mw
