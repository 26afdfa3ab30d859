#include "core/formats/OwnFiles.h"

#include "core/base/Files.h"
#include "core/formats/CommonFormats.h"
#include "core/formats/Json.h"
#include "core/formats/LevelFile.h"
#include "core/formats/Recording.h"

namespace mw {
namespace {

Imported importOwn(const QJsonObject& object)
{
    Imported imported{.format = JsonReader(object).takeText("format").toLower()};
    if (imported.format == packFormat) {
        imported.kind = FileKind::Pack;
        imported.pack = readPack(object, imported.notes);
    } else if (imported.format == replayFormat) {
        imported.kind = FileKind::Replay;
        imported.pack.levels = {readRecording(object).level};
    } else {
        imported.kind = FileKind::Level;
        imported.pack.levels = {readLevel(object, imported.notes)};
    }
    return imported;
}

Imported importForeign(Source source)
{
    for (const Format* format :
         {&micromouseBinary, &movingAiMap, &pyamazeTable, &micromouseNumbers, &lineDrawing, &numberGrid, &blockText}) {
        if (std::optional<ReadMaze> maze = format->read(source)) {
            Imported imported{.format = format->id, .notes = source.notes()};
            imported.pack.levels = {markEnds(std::move(*maze), source.options(), imported.notes)};
            return imported;
        }
    }
    throw Error(Text::tr("the file holds no maze in any format that Mazewright reads"));
}

} // namespace

Imported importBytes(QByteArray bytes, const ImportOptions& options)
{
    const QByteArray start = toUtf8(bytes.left(4096)).trimmed();
    if (start.isEmpty() && bytes.size() <= 4096)
        throw Error(Text::tr("the file is empty"));
    Imported imported = start.startsWith('{') ? importOwn(parseJsonObject(toUtf8(std::move(bytes))))
                                              : importForeign(Source(std::move(bytes), options));
    finishImport(imported, options);
    return imported;
}

void finishImport(Imported& imported, const ImportOptions& options)
{
    for (Level& level : imported.pack.levels)
        overrideEnds(level.grid(), options);
}

} // namespace mw
