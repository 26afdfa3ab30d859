#pragma once

#include "core/formats/Import.h"

#include <QImage>

namespace mw {

struct PictureOptions {
    bool lineArt = false;
    bool solution = false;
    int size = 0; ///< Pixels along the longer side, at most; 0 for what suits the maze.
};

/// A picture that this program drew carries its level, and gives it back for as long as no pixel has changed.
QImage renderPicture(const Level& level, const PictureOptions& options, const QList<QPoint>& route);
void writePng(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route);
void writeSvg(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route);
void writePdf(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route);

/// Gives nothing where the bytes are no picture. The size is checked before any pixel is read.
std::optional<QImage> decodePicture(const QByteArray& bytes);
Imported importPicture(const QImage& picture, const ImportOptions& options);
/// A byte for each room of that size, 1 where the picture is dark.
QByteArray maskOf(const QImage& picture, QSize rooms);

} // namespace mw
