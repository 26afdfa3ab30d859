#include "core/formats/OwnFiles.h"

#include "core/base/Files.h"
#include "core/formats/Json.h"
#include "core/formats/LevelFile.h"
#include "core/formats/Recording.h"

#include <QRegularExpression>

namespace mw {
bool looksLikeOwnFile(const QByteArray& bytes)
{
    // With a comment or a title on top it is no JSON, but must not pass for a text maze.
    static const QRegularExpression signature(R"("format"\s*:\s*"mazewright-)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ownKey(R"rx("(format|tiles|levels)"\s*:\s*(?!\[\s*[\[\d]))rx",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int window = 1 << 16;
    const QString start = QString::fromUtf8(toUtf8(bytes.left(window)));
    if (!looksLikeJsonObject(bytes))
        return start.contains(signature);
    return start.contains(ownKey) || bytes.contains("\"mazewright-");
}

Imported readOwnFile(const QByteArray& bytes)
{
    // What stands above the opening brace is blanked, so that an error still names the right line.
    QByteArray text = toUtf8(bytes);
    if (!looksLikeJsonObject(text)) {
        const qsizetype above = text.indexOf("\n{") + 1;
        text.replace(0, above, QByteArray(text.left(above).count('\n'), '\n'));
    }
    const QJsonObject object = parseJsonObject(text);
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
