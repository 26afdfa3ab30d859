#pragma once

#include "core/formats/Ends.h"

namespace mw {

/// Other people's maze formats. A reader gives nothing where the content is not of its format, and throws where it is,
/// but is broken. A writer writes as much of the grid as its format holds.

std::optional<ReadMaze> readMicromouseBinary(Source& source);
QByteArray writeMicromouseBinary(const Grid& grid);

std::optional<ReadMaze> readMicromouseNumbers(Source& source);
QByteArray writeMicromouseNumbers(const Grid& grid);

std::optional<ReadMaze> readMovingAiMap(Source& source);
QByteArray writeMovingAiMap(const Grid& original);

std::optional<ReadMaze> readPyamazeTable(Source& source);

std::optional<ReadMaze> readKarelWorld(Source& source);
std::optional<ReadMaze> readReeborgWorld(Source& source);

std::optional<ReadMaze> readMmsMap(Source& source);

/// Any drawing of strokes: `+--+` with any posts or none, `|_`, or box-drawing characters.
std::optional<ReadMaze> readLineDrawing(Source& source);
QByteArray writeLineDrawing(const Grid& grid);
/// Whether the grid has thin walls, and no tile that a line drawing cannot show.
bool suitsLineDrawing(const Grid& grid);
bool lineDrawingSurelyHolds(const Grid& grid);

/// Block text, a spreadsheet, or an array in a program's source.
std::optional<ReadMaze> readTokenTable(Source& source);
QByteArray writeNumberGrid(const Grid& original);

QByteArray writeBlockText(const Grid& original);
/// The same in pieces, for a grid that block text surely holds.
void streamBlockText(const Grid& grid, const std::function<void(const QByteArray&)>& write);
bool blockTextSurelyHolds(const Grid& grid);

} // namespace mw
