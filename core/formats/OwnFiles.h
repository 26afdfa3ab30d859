#pragma once

#include "core/level/Level.h"

namespace mw {

enum class FileKind : std::uint8_t { Level, Pack, Replay, Foreign };

/// What a file held. A lone level is a pack of one.
struct Imported {
    Pack pack;
    FileKind kind = FileKind::Foreign;
    QString format;
    QStringList notes;

    const Level& level() const { return pack.levels.front(); }
};

/// Whether the bytes begin as a level, pack or replay does.
bool looksLikeOwnFile(const QByteArray& bytes);
/// Of a replay it gives the level.
Imported readOwnFile(const QByteArray& bytes);

} // namespace mw
