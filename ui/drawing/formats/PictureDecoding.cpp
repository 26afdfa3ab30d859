#include "ui/drawing/formats/PictureDecoding.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "ui/drawing/Allocated.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace mw {
namespace {

/// Takes the messages that libraries log on this thread, for as long as it lives.
class LibraryMessages {
public:
    LibraryMessages()
    {
        static const QtMessageHandler others =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (current)
                    current->text += text.left(200);
                else
                    others(type, context, text);
            });
        current = this;
    }
    ~LibraryMessages() { current = nullptr; }

    QString text;

private:
    static inline thread_local LibraryMessages* current = nullptr;
};

/// libpng writes its errors straight to the terminal, so it gets no file whose needed chunks are cut or changed.
bool isWholePng(QByteArrayView bytes)
{
    constexpr int signatureSize = 8;
    constexpr int frameSize = 12; // A chunk's length, type and checksum.
    for (QByteArrayView rest = bytes.sliced(std::min<qsizetype>(signatureSize, bytes.size()));
         rest.size() >= frameSize;) {
        const qint64 length = qFromBigEndian<quint32>(rest.data());
        if (length > rest.size() - frameSize)
            return false;
        const QByteArrayView chunk = rest.sliced(4, length + 4);
        const bool isNeeded = (chunk.front() & 0x20) == 0;
        if (isNeeded && crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) !=
                            qFromBigEndian<quint32>(chunk.end()))
            return false;
        if (chunk.startsWith("IEND"))
            return true;
        rest = rest.sliced(length + frameSize);
    }
    return false;
}

/// Gives the number of its elements. A drawing may use each of its parts many times, but parts that use parts can
/// multiply beyond any limit, and a picture inside it could name any file.
qint64 checkSvg(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    QStringList openIds;
    QSet<QString> holdUses;
    QHash<QString, qint64> uses;
    QHash<QString, qint64> sizes;
    qint64 elements = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            openIds.removeLast();
        if (!xml.isStartElement())
            continue;
        ++elements;
        openIds.append(xml.attributes().value("id").toString());
        if (xml.name() == u"image")
            throw Error(Text::tr("the SVG drawing holds a picture; save it as PNG, and open that"));
        if (openIds.size() > limits::svgDepth)
            throw Error(
                Text::tr("the SVG drawing has groups within each other past the limit of %1").arg(limits::svgDepth));
        for (const QString& id : std::as_const(openIds)) {
            ++sizes[id];
            if (xml.name() == u"use")
                holdUses.insert(id);
        }
        if (xml.name() == u"use")
            ++uses[(xml.attributes().value("xlink:href").toString() + xml.attributes().value("href").toString())
                       .mid(1)];
    }
    if (xml.hasError())
        throw errorAt(xml.lineNumber(), xml.errorString());
    for (auto used = uses.cbegin(); used != uses.cend(); ++used) {
        if (holdUses.contains(used.key()))
            throw Error(Text::tr("the SVG drawing has parts that use other parts; save it as PNG, and open that"));
        elements += used.value() * sizes.value(used.key());
    }
    if (elements > limits::svgElements)
        throw Error(Text::tr("the SVG drawing has more elements than the limit of %1").arg(limits::svgElements));
    return elements;
}

} // namespace

QString xmlRootOf(const QByteArray& bytes)
{
    if (!toUtf8(bytes.left(256)).trimmed().startsWith('<'))
        return {};
    QXmlStreamReader xml(bytes.left(1 << 16).trimmed());
    return xml.readNextStartElement() ? xml.name().toString() : QString();
}

std::optional<QImage> decodePicture(const QByteArray& bytes)
{
    // Asking QImageReader costs every text file the loading of its plugins, and some of them take text for a picture.
    static const QRegularExpression signature(
        R"(^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|BM[\s\S]{4}\x00\x00\x00\x00|P[1-6]\s+[\d#]|(RIFF[\s\S]{4}WEBP)|(II\*\x00|MM\x00\*)))");
    const QRegularExpressionMatch kind = signature.match(QString::fromLatin1(bytes.left(16)));
    if (!kind.hasMatch())
        return std::nullopt;
    if (const QByteArray plugin = kind.hasCaptured(1)   ? "webp"
                                  : kind.hasCaptured(2) ? "tiff"
                                                        : "";
        !plugin.isEmpty() && !QImageReader::supportedImageFormats().contains(plugin))
        throw Error(Text::tr("this is a %1 picture, which needs Qt's image format plugins; install "
                             "qt6-image-formats-plugins, or save it as PNG")
                        .arg(plugin == "webp" ? "WebP" : "TIFF"));

    const QString damaged = Text::tr("the picture is damaged or cut short");
    if (bytes.startsWith("\x89PNG") && !isWholePng(bytes))
        throw Error(damaged);

    const LibraryMessages messages;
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
    QImage picture = reader.read();
    // Qt does not say why it refuses a header. It takes no PGM that is more than 32,767 pixels wide, for one.
    if (picture.isNull() && !size.isValid())
        throw Error(Text::tr("the picture is damaged, or too large to be read in this format; try saving it as PNG"));
    // A JPEG that was cut short is filled up with grey, and only a message tells of it.
    if (picture.isNull() || messages.text.contains("premature end", Qt::CaseInsensitive))
        throw Error(damaged);
    return picture;
}

std::optional<QImage> renderSvg(const QByteArray& bytes)
{
    if (xmlRootOf(bytes) != "svg")
        return std::nullopt;
    const QByteArray text = bytes.trimmed();
    const qint64 elements = checkSvg(text);
    // Qt would abort for want of fonts. The command line loads them only for a name that ends in .svg.
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()) &&
        (text.contains("<text") || text.contains(":text")))
        throw Error(Text::tr("this is an SVG drawing with text in it, so its name must end in .svg"));

    const LibraryMessages messages;
    QSvgRenderer drawing(text);
    const QSizeF natural = drawing.viewBoxF().size();
    if (!drawing.isValid() || natural.isEmpty())
        throw Error(Text::tr("the SVG drawing cannot be read, or is empty"));
    // A line of the maze takes an element, or some ten bytes of a path, and its cell needs a dozen pixels each way.
    const int side =
        std::clamp(static_cast<int>(std::sqrt(std::max(elements, text.size() / qint64{10})) * 14), 1400, 6000);
    const QSizeF size = natural.scaled(side, side, Qt::KeepAspectRatio);
    constexpr int margin = 12; // Lines along its edge are half outside it.
    QImage picture =
        allocated(QImage(size.toSize() + QSize(2 * margin, 2 * margin), QImage::Format_ARGB32_Premultiplied));
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        drawing.render(&painter, QRectF(QPointF(margin, margin), size));
    }
    return picture;
}

} // namespace mw
