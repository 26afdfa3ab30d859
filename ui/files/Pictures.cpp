#include "ui/files/Pictures.h"

#include "core/base/Limits.h"
#include "core/formats/Bitmap.h"
#include "core/formats/LevelFile.h"
#include "ui/render/Drawing.h"
#include "ui/render/GridRenderer.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>
#include <QImageWriter>
#include <QLibraryInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QVersionNumber>

namespace mw {
namespace {

constexpr const char* pixelsKey = "Mazewright pixels";
constexpr int longestChunk = 1 << 21; // libpng reads no text of more than 8 MB.
constexpr qreal vectorMargin = 0.25;

QString levelKey(qsizetype chunk)
{
    return "Mazewright level " + QString::number(chunk);
}

Look pictureLook(const PictureOptions& options)
{
    return options.lineArt ? Look::ink() : Look::light();
}
QColor routeInk(const PictureOptions& options)
{
    return options.lineArt ? QColor(0x808080) : routeColour;
}

QString pixelHash(const QImage& picture)
{
    const QImage pixels = picture.convertToFormat(QImage::Format_RGB32);
    return QCryptographicHash::hash({pixels.constBits(), pixels.sizeInBytes()}, QCryptographicHash::Md5).toHex();
}

/// The size of a vector picture, and of one cell in it.
std::pair<QSizeF, qreal> vectorSize(const Grid& grid, const PictureOptions& options, qreal largest)
{
    const QSizeF cells = QSizeF(grid.size()) + QSizeF(2, 2) * vectorMargin;
    const qreal longer = std::max(cells.width(), cells.height());
    const qreal unit =
        std::min(options.size > 0 ? options.size : std::clamp(longer * 32, 320.0, std::max(longer * 4, 1600.0)),
                 largest) /
        longer;
    return {cells * unit, unit};
}

void drawVectors(QPaintDevice& device, qreal unit, const Level& level, const PictureOptions& options,
                 const QList<QPoint>& route)
{
    QPainter painter(&device);
    painter.scale(unit, unit);
    painter.translate(vectorMargin, vectorMargin);
    drawMaze(painter, level.mazes.front(), pictureLook(options));
    drawRoute(painter, route, routeInk(options), level.grid().rect());
}

/// Grey values on white. Where the ink is black or grey, coloured marks, such as a drawn solution, are floor.
QImage greysOf(const QImage& picture, QStringList& notes)
{
    if (!picture.hasAlphaChannel() && (picture.depth() <= 16 && picture.isGrayscale()))
        return picture.convertToFormat(QImage::Format_Grayscale8);
    const QImage colours =
        picture.convertToFormat(picture.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    QImage greys(picture.size(), QImage::Format_Grayscale8);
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

QImage renderPicture(const Level& level, const PictureOptions& options, const QList<QPoint>& route)
{
    const Grid& grid = level.grid();
    const int longer = std::max(grid.width(), grid.height());
    const int least = grid.hasThinWalls() ? 2 : 1;
    const int pixels = options.size > 0 ? std::max(static_cast<int>(options.size / (longer + 2 * vectorMargin)), least)
                                        : std::clamp(2048 / longer, least, 48);
    const int margin = std::max(pixels / 4, least - 1);
    const QSize size = grid.size() * pixels + QSize(2, 2) * margin;
    if (qint64{size.width()} * size.height() > limits::picturePixels)
        throw Error(Text::tr("the picture would pass the limit of %1 pixels").arg(limits::picturePixels));

    const Look look = pictureLook(options);
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(pixels < 7 ? look.thinWall : QColor(Qt::white));
    {
        QPainter painter(&picture);
        painter.translate(margin, margin);
        GridRenderer renderer(look);
        const int strip = std::max(256 / pixels, 1) * pixels;
        for (int top = 0; top < grid.height() * pixels; top += strip)
            painter.drawImage(
                0, top,
                renderer.render(grid, {pixels},
                                QRect(0, top, size.width(), strip) & QRect(QPoint(), grid.size() * pixels)));
        painter.scale(pixels, pixels);
        painter.setRenderHint(QPainter::Antialiasing, pixels >= 7);
        drawRoute(painter, route, routeInk(options), grid.rect());
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (pixels >= 7)
            drawFrameAndBot(painter, level.mazes.front(), look);
    }
    // Only what the picture shows and what par depends on: no answer, hint or author.
    Level shown(grid, level.facing());
    shown.commands = level.commands;
    shown.ammo = level.ammo;
    const QByteArray text = writeLevel(shown);
    for (qsizetype at = 0; at < text.size(); at += longestChunk)
        picture.setText(levelKey(at / longestChunk), QString::fromLatin1(text.mid(at, longestChunk)));
    picture.setText(pixelsKey, pixelHash(picture));
    return picture;
}

void writePng(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route)
{
    const QImage picture = renderPicture(level, options, route);
    QImageWriter writer(&out, "png");
    writer.setCompression(picture.sizeInBytes() > 1 << 24 ? 12 : 50);
    if (!writer.write(picture))
        throw Error(Text::tr("cannot be written: %1").arg(writer.errorString()));
}

void writeSvg(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route)
{
    static const QRegularExpression notInXml(R"([\x00-\x1f\x{FFFE}\x{FFFF}])");
    const auto [size, unit] = vectorSize(level.grid(), options, 1e6);
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(96);
    svg.setSize(size.toSize());
    svg.setViewBox(QRectF(QPointF(), size));
    // Qt escapes the title itself from 6.5 on.
    const QString title = level.caption().replace(notInXml, " ");
    svg.setTitle(QLibraryInfo::version() < QVersionNumber(6, 5) ? title.toHtmlEscaped() : title);
    svg.setDescription({});
    drawVectors(svg, unit, level, options, route);
}

void writePdf(QIODevice& out, const Level& level, const PictureOptions& options, const QList<QPoint>& route)
{
    constexpr qreal largestPage = 14'400; // Points; readers refuse more.
    const auto [size, unit] = vectorSize(level.grid(), options, largestPage);
    QPdfWriter pdf(&out);
    pdf.setTitle(level.caption());
    pdf.setResolution(72);
    pdf.setPageLayout(
        {QPageSize(size.expandedTo({3, 3}), QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    drawVectors(pdf, unit, level, options, route);
}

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
    if (!options.threshold && !picture.text(pixelsKey).isEmpty() && picture.text(pixelsKey) == pixelHash(picture)) {
        QByteArray text;
        for (int chunk = 0; !picture.text(levelKey(chunk)).isEmpty(); ++chunk)
            text += picture.text(levelKey(chunk)).toLatin1();
        imported = importBytes(text, options);
    } else {
        const QImage greys = greysOf(picture, imported.notes);
        ReadMaze maze = readBitmap({greys.constBits(), greys.size(), greys.bytesPerLine()}, options, imported.notes);
        imported.pack.levels = {markEnds(std::move(maze), options, imported.notes)};
        finishImport(imported, options);
    }
    imported.kind = FileKind::Foreign;
    imported.format = "picture";
    return imported;
}

QByteArray maskOf(const QImage& picture, QSize rooms)
{
    const QImage small = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                             .scaled(rooms, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QByteArray mask;
    forEachCell(small.rect(), [&](QPoint room) {
        mask.append(qGray(small.pixel(room)) + 255 - qAlpha(small.pixel(room)) < 160 ? '\1' : '\0');
    });
    return mask;
}

} // namespace mw
