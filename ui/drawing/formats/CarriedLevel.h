#pragma once

#include "core/level/Level.h"

#include <QImage>

namespace mw {

/// A picture that this program drew carries its level, less the solution, for as long as no pixel has changed.
void attachLevel(QImage& picture, const Level& level);
/// The level file's bytes; empty where the picture carries none.
QByteArray carriedLevel(const QImage& picture);

} // namespace mw
