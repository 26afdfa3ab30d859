#pragma once

#include "core/level/Level.h"

#include <QImage>

namespace mw {

struct PictureOptions {
    bool lineArt = false;
    bool solution = false;
    int size = 0; ///< Pixels along the longer side, at most; 0 for what suits the maze.
    int maze = 0; ///< Which of the level's mazes is shown.
};

/// The picture carries its level; see CarriedLevel.h.
QImage renderPicture(const Level& level, const PictureOptions& options, const QList<QPoint>& route);
void writePng(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route);
void writeSvg(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route);
void writePdf(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route);

} // namespace mw
