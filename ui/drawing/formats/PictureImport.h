#pragma once

#include "core/formats/OwnFiles.h"
#include "core/formats/Source.h"

#include <QImage>

namespace mw {

/// Gives nothing where the bytes are no picture. The size is checked before any pixel is read.
std::optional<QImage> pictureIn(const QByteArray& bytes);
Imported importPicture(const QImage& picture, const ImportOptions& options);
std::optional<Imported> readPictureFile(Source& source);

} // namespace mw
