#include "ui/drawing/formats/Import.h"

#include "core/base/Files.h"
#include "core/formats/Json.h"
#include "ui/drawing/formats/TiledMap.h"

namespace mw {

Imported importContent(QByteArray bytes, const ImportOptions& options)
{
    if (const auto picture = decodePicture(bytes))
        return importPicture(*picture, options);
    if (std::optional<Imported> map = readTiledMap(bytes)) {
        finishImport(*map, options);
        return *map;
    }
    return importBytes(std::move(bytes), options);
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
