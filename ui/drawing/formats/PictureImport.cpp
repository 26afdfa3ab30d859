#include "ui/drawing/formats/PictureImport.h"

#include "core/formats/Ends.h"
#include "core/formats/picture/Bitmap.h"
#include "ui/drawing/Allocated.h"
#include "ui/drawing/formats/CarriedLevel.h"
#include "ui/drawing/formats/PictureDecoding.h"

#include <QPainter>

namespace mw {

namespace {

/// What is transparent becomes white, or black where all that is drawn is light.
QImage opaque(const QImage& picture)
{
    if (!picture.hasAlphaChannel()) {
        const bool isGrey = picture.depth() <= 16 && picture.isGrayscale();
        return allocated(picture.convertToFormat(isGrey ? QImage::Format_Grayscale8 : QImage::Format_RGB32));
    }
    const QImage small = picture.scaled(picture.size().boundedTo({300, 300})).convertToFormat(QImage::Format_ARGB32);
    int dark = 0;
    int light = 0;
    forEachCell(small.rect(), [&](QPoint point) {
        const QRgb pixel = small.pixel(point);
        (std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}) > 200 ? light : dark) += qAlpha(pixel) > 127 ? 1 : 0;
    });
    QImage ground = allocated(QImage(picture.size(), QImage::Format_RGB32));
    ground.fill(dark * 20 < light ? Qt::black : Qt::white);
    QPainter(&ground).drawImage(ground.rect(), picture);
    return ground;
}

} // namespace

Imported importPicture(const QImage& picture, const ImportOptions& options)
{
    Imported imported;
    const bool wantsPixels = options.threshold || options.crop || options.cells;
    if (const QByteArray carried = wantsPixels ? QByteArray() : carriedLevel(picture); !carried.isEmpty()) {
        imported = readOwnFile(carried);
    } else {
        const QImage pixels = opaque(picture);
        ReadMaze maze = readBitmap({pixels.constBits(), pixels.size(), pixels.bytesPerLine(), pixels.depth() == 8},
                                   options, imported.notes, imported.tracing);
        imported.pack.levels = {markEnds(std::move(maze), options, imported.notes)};
    }
    imported.kind = FileKind::Foreign;
    return imported;
}

std::optional<QImage> pictureIn(const QByteArray& bytes)
{
    std::optional<QImage> picture = decodePicture(bytes);
    return picture ? picture : renderSvg(bytes);
}

std::optional<Imported> readPictureFile(Source& source)
{
    const std::optional<QImage> picture = pictureIn(source.bytes());
    return picture ? std::optional(importPicture(*picture, source.options())) : std::nullopt;
}

} // namespace mw
