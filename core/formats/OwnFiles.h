#pragma once

#include "core/formats/ImportOptions.h"
#include "core/level/Level.h"

namespace mw {

enum class FileKind : std::uint8_t { Level, Pack, Replay, Foreign };

/// What a file held. A lone level is a pack of one.
struct Imported {
    Pack pack;
    FileKind kind = FileKind::Foreign;
    QString format;
    QStringList notes;
    Tracing tracing;
    QList<QPoint> gaps;          ///< The cells at which a line maze's border was open. A level's never is.
    bool leftNothingOut = false; ///< So the level can be written back over its file.

    const Level& level() const { return pack.levels.front(); }
};

/// Whether the bytes are meant as a level, pack or replay, though they may be damaged.
bool looksLikeOwnFile(const QByteArray& bytes);
/// Of a replay it gives the level.
Imported readOwnFile(const QByteArray& bytes);

} // namespace mw
