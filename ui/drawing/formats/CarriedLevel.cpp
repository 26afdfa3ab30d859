#include "ui/drawing/formats/CarriedLevel.h"

#include "core/formats/LevelFile.h"
#include "ui/drawing/Allocated.h"

#include <QCryptographicHash>

namespace mw {

namespace {

constexpr const char* pixelsKey = "Mazewright pixels";
constexpr int longestChunk = 1 << 21; // libpng reads no text of more than 8 MB.

QString levelKey(qsizetype chunk)
{
    return "Mazewright level " + QString::number(chunk);
}

QString pixelHash(const QImage& picture)
{
    const QImage pixels = allocated(picture.convertToFormat(QImage::Format_RGB32));
    return QCryptographicHash::hash({pixels.constBits(), pixels.sizeInBytes()}, QCryptographicHash::Md5).toHex();
}

} // namespace

void attachLevel(QImage& picture, const Level& level)
{
    const QByteArray text = writeLevel(withoutSolution(level));
    for (qsizetype at = 0; at < text.size(); at += longestChunk)
        picture.setText(levelKey(at / longestChunk), QString::fromLatin1(text.mid(at, longestChunk)));
    picture.setText(pixelsKey, pixelHash(picture));
}

QByteArray carriedLevel(const QImage& picture)
{
    QByteArray text;
    if (picture.text(pixelsKey).isEmpty() || picture.text(pixelsKey) != pixelHash(picture))
        return text;
    for (int chunk = 0; !picture.text(levelKey(chunk)).isEmpty(); ++chunk)
        text += picture.text(levelKey(chunk)).toLatin1();
    return text;
}

} // namespace mw
