#include "core/formats/OwnFiles.h"

#include "core/base/Files.h"
#include "core/formats/Json.h"
#include "core/formats/LevelFile.h"
#include "core/formats/Recording.h"

namespace mw {
bool looksLikeOwnFile(const QByteArray& bytes)
{
    return toUtf8(bytes.left(4096)).trimmed().startsWith('{');
}

Imported readOwnFile(const QByteArray& bytes)
{
    const QJsonObject object = parseJsonObject(toUtf8(bytes));
    Imported imported{.format = JsonReader(object).takeText("format").toLower()};
    if (imported.format == "mazewright-work")
        throw Error(Text::tr("this is a student's work, and holds no level to open; its name should end in .mwwork"));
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

} // namespace mw
