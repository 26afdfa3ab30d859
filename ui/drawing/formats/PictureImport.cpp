#include "ui/drawing/formats/PictureImport.h"

#include "core/base/Limits.h"
#include "core/formats/picture/Bitmap.h"
#include "ui/drawing/Allocated.h"
#include "ui/drawing/formats/CarriedLevel.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

namespace mw {

namespace {

/// Grey values on white. Where the ink is black or grey, coloured marks, such as a drawn solution, are floor.
QImage greysOf(const QImage& picture, QStringList& notes)
{
    if (!picture.hasAlphaChannel() && (picture.depth() <= 16 && picture.isGrayscale()))
        return allocated(picture.convertToFormat(QImage::Format_Grayscale8));
    const QImage colours = allocated(picture.convertToFormat(
        picture.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32));
    QImage greys = allocated(QImage(picture.size(), QImage::Format_Grayscale8));
    std::array<qint64, 2> ink{};
    for (const bool dropColours : {false, true}) {
        for (int y = 0; y < colours.height(); ++y) {
            const auto* in = reinterpret_cast<const QRgb*>(colours.constScanLine(y));
            uchar* out = greys.scanLine(y);
            for (int x = 0; x < colours.width(); ++x) {
                const int grey = qGray(in[x]) + 255 - qAlpha(in[x]);
                const auto [least, most] = std::minmax({qRed(in[x]), qGreen(in[x]), qBlue(in[x])});
                const bool coloured = most - least > 90;
                ink[coloured ? 1 : 0] += grey < (coloured ? 200 : 100) ? 1 : 0;
                out[x] = static_cast<uchar>(coloured && dropColours ? 255 : grey);
            }
        }
        if (dropColours)
            notes.append(Text::tr("Coloured marks were read as floor."));
        if (ink[1] == 0 || ink[0] * 2 < ink[1])
            break;
    }
    return greys;
}

} // namespace

std::optional<QImage> decodePicture(const QByteArray& bytes)
{
    // Asking QImageReader costs every text file the loading of its plugins, and some of them take text for a picture.
    static const QRegularExpression signature(
        R"(^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|BM[\s\S]{4}\x00\x00\x00\x00|P[1-6]\s+[\d#]|RIFF|II\*\x00|MM\x00\*))");
    if (!signature.match(QString::fromLatin1(bytes.left(16))).hasMatch())
        return std::nullopt;
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader::setAllocationLimit(static_cast<int>(limits::picturePixels * 8 >> 20));
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > limits::picturePixels)
        throw Error(Text::tr("the picture is %1×%2, past the limit of %3 pixels")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(limits::picturePixels));
    const QImage picture = reader.read();
    if (picture.isNull())
        throw Error(Text::tr("the picture cannot be read: %1").arg(reader.errorString()));
    return picture;
}

Imported importPicture(const QImage& picture, const ImportOptions& options)
{
    Imported imported;
    if (const QByteArray carried = options.threshold ? QByteArray() : carriedLevel(picture); !carried.isEmpty()) {
        imported = readOwnFile(carried);
    } else {
        const QImage greys = greysOf(picture, imported.notes);
        ReadMaze maze = readBitmap({greys.constBits(), greys.size(), greys.bytesPerLine()}, options, imported.notes);
        imported.pack.levels = {markEnds(std::move(maze), options, imported.notes)};
    }
    imported.kind = FileKind::Foreign;
    return imported;
}

std::optional<Imported> readPictureFile(Source& source)
{
    const std::optional<QImage> picture = decodePicture(source.bytes());
    return picture ? std::optional(importPicture(*picture, source.options())) : std::nullopt;
}

QByteArray maskOf(const QImage& picture, QSize rooms)
{
    const QImage small = allocated(picture.convertToFormat(QImage::Format_ARGB32_Premultiplied))
                             .scaled(rooms, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QByteArray mask;
    forEachCell(small.rect(), [&](QPoint room) {
        mask.append(qGray(small.pixel(room)) + 255 - qAlpha(small.pixel(room)) < 160 ? '\1' : '\0');
    });
    return mask;
}

} // namespace mw
