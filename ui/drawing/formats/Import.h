#pragma once

#include "core/formats/Recording.h"
#include "core/formats/Source.h"
#include "ui/drawing/formats/PictureImport.h"

namespace mw {

/// Tells formats apart by content, and applies `--from` and `--to`.
Imported importContent(QByteArray bytes, const ImportOptions& options = {});
/// Errors name the file.
Imported importFile(const QString& path, const ImportOptions& options = {});

/// The files of a folder that may hold a maze, in the order of their names, with 2 before 10.
QStringList mazeFilesIn(const QString& folder);

Recording readRecordingFile(const QString& path);
QImage readPicture(const QString& path);

} // namespace mw
