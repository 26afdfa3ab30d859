#include "ui/drawing/formats/Import.h"

#include "core/base/Files.h"
#include "core/formats/Ends.h"
#include "core/formats/Json.h"
#include "ui/drawing/formats/Formats.h"

namespace mw {

Imported importContent(QByteArray bytes, const ImportOptions& options)
{
    constexpr int longestBlankFile = 4096;
    if (bytes.size() <= longestBlankFile && toUtf8(bytes).trimmed().isEmpty())
        throw Error(Text::tr("the file is empty"));
    Source source(std::move(bytes), options);
    for (const Format& format : formats()) {
        std::optional<Imported> imported = format.read ? format.read(source) : std::nullopt;
        if (!imported)
            continue;
        if (imported->kind == FileKind::Foreign)
            imported->format = format.id;
        for (Level& level : imported->pack.levels)
            overrideEnds(level.grid(), options);
        return std::move(*imported);
    }
    throw Error(Text::tr("the file holds no maze in any format that Mazewright reads"));
}

Imported importFile(const QString& path, const ImportOptions& options)
{
    return parseFile(path, [&](QByteArray bytes) { return importContent(std::move(bytes), options); });
}

Recording readRecordingFile(const QString& path)
{
    return parseFile(path, [](const QByteArray& bytes) { return readRecording(parseJsonObject(toUtf8(bytes))); });
}

QImage readPicture(const QString& path)
{
    return parseFile(path, [](const QByteArray& bytes) {
        const auto picture = decodePicture(bytes);
        if (!picture)
            throw Error(Text::tr("this is no picture"));
        return *picture;
    });
}

} // namespace mw
