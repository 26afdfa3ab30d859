#pragma once

#include "core/generate/Stencil.h"

#include <QImage>

namespace mw {

/// The dark part of the picture, stretched over the whole maze.
Stencil pictureStencil(const QImage& picture);

/// Heavy letters, which keep their proportions. It needs a QGuiApplication, and depends on the fonts that are
/// installed.
Stencil textStencil(const QString& words);

} // namespace mw
