#include "ui/drawing/formats/Import.h"

#include "core/base/Documents.h"
#include "core/base/Files.h"
#include "core/formats/Ends.h"
#include "core/formats/Json.h"
#include "ui/drawing/formats/Formats.h"
#include "ui/drawing/formats/PictureDecoding.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>

namespace mw {

namespace {

/// "a web page"; empty where it is not known.
QString kindOfContent(const QByteArray& bytes)
{
    if (QString kind = documentKindByContent(bytes); !kind.isEmpty())
        return kind;
    if (bytes.startsWith("\x1f\x8b"))
        return Text::tr("a compressed file");
    const QByteArray start = toUtf8(bytes.left(4096)).trimmed().toLower();
    if (start.startsWith("<!doctype html") || start.startsWith("<html"))
        return Text::tr("a web page");
    if (!xmlRootOf(bytes).isEmpty())
        return Text::tr("an XML file");
    return start.contains('\0') ? Text::tr("a binary file") : QString();
}

std::optional<Imported> readAnyFormat(Source& source, const QString& kind)
{
    for (const Format& format : formats()) {
        std::optional<Imported> imported =
            format.read && (kind.isEmpty() || !format.isPlainText) ? format.read(source) : std::nullopt;
        if (!imported)
            continue;
        if (imported->kind == FileKind::Foreign)
            imported->format = source.format.isEmpty() ? QString(format.id) : source.format;
        return imported;
    }
    return std::nullopt;
}

} // namespace

Imported importContent(QByteArray bytes, const ImportOptions& options)
{
    constexpr int longestBlankFile = 4096;
    if (bytes.size() <= longestBlankFile && toUtf8(bytes).trimmed().isEmpty())
        throw Error(Text::tr("the file is empty"));

    QString kind = kindOfContent(bytes);
    Source source(std::move(bytes), options);
    std::optional<Imported> imported = readAnyFormat(source, kind);
    if (!imported) {
        if (kind.isEmpty() && looksLikeJsonObject(source.bytes())) {
            parseJsonObject(toUtf8(source.bytes())); // It may be a damaged level, and then the line matters most.
            kind = Text::tr("a JSON file");
        } else if (kind.isEmpty()) {
            kind = Text::tr("ordinary text or a program");
        }
        throw Error(Text::tr("this seems to be %1, and holds no maze that Mazewright can read").arg(kind));
    }
    for (Level& level : imported->pack.levels)
        overrideEnds(level.grid(), options);
    return std::move(*imported);
}

Imported importFile(const QString& path, const ImportOptions& options)
{
    return parseFile(path, [&](QByteArray bytes) { return importContent(std::move(bytes), options); });
}

QStringList mazeFilesIn(const QString& folder)
{
    static const QRegularExpression other(
        R"(^(readme|licen[cs]e|copying|changelog)\b|\.(md|bot|py|pdf|html?|zip|mwwork|mwreplay)$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        if (!file.fileName().contains(other))
            paths.append(file.filePath());
    }
    if (paths.isEmpty())
        throw Error(Text::tr("%1: the folder holds no maze file").arg(QDir::toNativeSeparators(folder)));
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(paths, collator);
    return paths;
}

Recording readRecordingFile(const QString& path)
{
    return parseFile(path, [](const QByteArray& bytes) { return readRecording(parseJsonObject(toUtf8(bytes))); });
}

QImage readPicture(const QString& path)
{
    return parseFile(path, [](const QByteArray& bytes) {
        const auto picture = pictureIn(bytes);
        if (!picture)
            throw Error(Text::tr("this is no picture"));
        return *picture;
    });
}

} // namespace mw
