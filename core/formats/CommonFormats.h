#pragma once

#include "core/formats/Ends.h"

namespace mw {

/// One of other people's maze formats.
struct Format {
    const char* id;
    /// Gives nothing where the content is not of this format, and throws where it is, but is broken.
    std::optional<ReadMaze> (*read)(Source& source);
    /// Writes as much of the grid as the format holds. Null where the format is only read.
    QByteArray (*write)(const Grid& grid);
};

extern const Format micromouseBinary;
extern const Format movingAiMap;
extern const Format pyamazeTable;
extern const Format micromouseNumbers;
extern const Format lineDrawing;
extern const Format numberGrid;
extern const Format blockText;

} // namespace mw
