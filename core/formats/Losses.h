#pragma once

#include "core/level/Level.h"

namespace mw {

/// The endings, without their dot, that `exportLevel` writes.
const QStringList& mazeEndings();

QByteArray exportLevel(const Level& level, const QString& ending);

/// What would not come back if the bytes were imported again. Titles, author and hint do not count.
QStringList lossesOf(const Level& level, const QByteArray& exported);
/// The same for all but the cells of the first maze, where `back` is what would come back.
QStringList lossesBesideCells(const Level& level, const Level& back);

/// True where there is no need to ask `lossesOf`, which takes as long as the export did.
bool surelyHolds(const QString& ending, const Level& level);

} // namespace mw
