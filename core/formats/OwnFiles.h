#pragma once

#include "core/formats/Source.h"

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

/// Reads any file that is not a picture, telling formats apart by content. Of a replay it gives the level.
Imported importBytes(QByteArray bytes, const ImportOptions& options = {});

/// Applies `--from` and `--to`.
void finishImport(Imported& imported, const ImportOptions& options);

} // namespace mw
