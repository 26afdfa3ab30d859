#pragma once

#include "core/check/Remedy.h"
#include "ui/model/document/Document.h"

namespace mw {

/// Edits of a level's mazes as wholes. Each is one step of the document's history, and a refusal throws an Error.

void replaceGrid(Document& document, const Grid& grid, const QString& step);
/// A copy of the maze that is shown.
void addMaze(Document& document);
void removeMaze(Document& document);
/// It must have been found for the maze that is shown.
void applyRemedy(Document& document, const Remedy& remedy);
/// In that area or, where it is empty, in place of the maze. Tells whether the level's rules had to change for it.
bool placeGenerated(Document& document, const Maze& generated, QRect area);

} // namespace mw
