#include "ui/drawing/formats/Formats.h"

#include "core/formats/CommonFormats.h"
#include "core/formats/LevelFile.h"
#include "ui/drawing/formats/PictureExport.h"
#include "ui/drawing/formats/PictureImport.h"
#include "ui/drawing/formats/TiledMap.h"

namespace mw {

namespace {

/// For a format that holds one maze. The start and goals that its file leaves unmarked are added.
template <std::optional<ReadMaze> (*Read)(Source&)>
std::optional<Imported> readsMaze(Source& source)
{
    std::optional<ReadMaze> maze = Read(source);
    if (!maze)
        return std::nullopt;
    Imported imported{.notes = source.notes(), .tracing = source.tracing, .gaps = maze->gaps.value_or(QList<QPoint>())};
    imported.leftNothingOut = imported.notes.isEmpty() && imported.gaps.isEmpty();
    imported.pack.levels = {markEnds(std::move(*maze), source.options(), imported.notes)};
    return imported;
}

template <QByteArray (*Write)(const Grid&)>
QByteArray writesMaze(const Level& level)
{
    return Write(level.grid());
}

std::optional<Imported> readOwn(Source& source)
{
    return looksLikeOwnFile(source.bytes()) ? std::optional(readOwnFile(source.bytes())) : std::nullopt;
}

using Holds = Format::Holds;
using enum Format::Option;

} // namespace

const QList<Format>& formats()
{
    // Those with a signature come first. The last two make a maze of almost any text, so a new one goes before them.
    static const QList<Format> registry{
        {.id = "picture",
         .name = QT_TRANSLATE_NOOP("mw::Text", "PNG picture"),
         .ending = "png",
         .menuPlace = 1,
         .holds = Holds::AllButSolution,
         .options = {Walls, Crop, Threshold, Picture},
         .holdsAnyShape = true,
         .read = readPictureFile,
         .draw = writePng},
        {.id = "svg",
         .name = QT_TRANSLATE_NOOP("mw::Text", "SVG drawing"),
         .ending = "svg",
         .menuPlace = 2,
         .holds = Holds::Drawing,
         .options = {Picture},
         .holdsAnyShape = true,
         .draw = writeSvg},
        {.id = "pdf",
         .name = QT_TRANSLATE_NOOP("mw::Text", "PDF drawing"),
         .ending = "pdf",
         .menuPlace = 3,
         .holds = Holds::Drawing,
         .options = {Picture},
         .holdsAnyShape = true,
         .draw = writePdf},
        {.id = "tiled",
         .name = QT_TRANSLATE_NOOP("mw::Text", "Tiled map"),
         .ending = "tmx",
         .menuPlace = 9,
         .holds = Holds::AllButSolution,
         .options = {Walls, Crop},
         .read = readTiledMap,
         .draw = writeTiledMap,
         .companion = &tiledTileset},
        {.id = "reeborg", .read = readsMaze<readReeborgWorld>},
        {.id = levelFormat,
         .name = QT_TRANSLATE_NOOP("mw::Text", "Level"),
         .ending = "mwlevel",
         .menuPlace = 1000,
         .holds = Holds::Everything,
         .holdsAnyShape = true,
         .read = readOwn,
         .encode = writeLevel},
        {.id = "micromouse-maz",
         .name = QT_TRANSLATE_NOOP("mw::Text", "Micromouse binary"),
         .ending = "maz",
         .menuPlace = 7,
         .isContestFile = true,
         .read = readsMaze<readMicromouseBinary>,
         .encode = writesMaze<writeMicromouseBinary>},
        {.id = "moving-ai",
         .name = QT_TRANSLATE_NOOP("mw::Text", "Moving AI map"),
         .ending = "map",
         .menuPlace = 8,
         .read = readsMaze<readMovingAiMap>,
         .encode = writesMaze<writeMovingAiMap>},
        {.id = "karel", .isPlainText = true, .read = readsMaze<readKarelWorld>},
        {.id = "pyamaze", .isPlainText = true, .read = readsMaze<readPyamazeTable>},
        {.id = "micromouse-num",
         .name = QT_TRANSLATE_NOOP("mw::Text", "Micromouse table"),
         .ending = "num",
         .menuPlace = 6,
         .isContestFile = true,
         .isPlainText = true,
         .read = readsMaze<readMicromouseNumbers>,
         .encode = writesMaze<writeMicromouseNumbers>},
        {.id = "mms-map", .isPlainText = true, .read = readsMaze<readMmsMap>},
        {.id = "line-drawing",
         .name = QT_TRANSLATE_NOOP("mw::Text", "Text"),
         .ending = "txt",
         .menuPlace = 4,
         .isContestFile = true,
         .isPlainText = true,
         .read = readsMaze<readLineDrawing>,
         .encode = writesMaze<writeLineDrawing>,
         .suits = suitsLineDrawing,
         .surelyHolds = lineDrawingSurelyHolds},
        {.id = "number-grid",
         .name = QT_TRANSLATE_NOOP("mw::Text", "Spreadsheet"),
         .ending = "csv",
         .menuPlace = 5,
         .options = {Walls, Crop},
         .isPlainText = true,
         .read = readsMaze<readTokenTable>,
         .encode = writesMaze<writeNumberGrid>},
        // The reader of the row above reads this too.
        {.id = "block-text",
         .name = QT_TRANSLATE_NOOP("mw::Text", "Text"),
         .ending = "txt",
         .menuPlace = 4,
         .options = {Walls, Crop},
         .encode = writesMaze<writeBlockText>,
         .surelyHolds = blockTextSurelyHolds,
         .stream = streamBlockText},
    };
    return registry;
}

QString Format::filter() const
{
    return QString("%1 (*.%2)").arg(Text::tr(name), ending);
}

QList<Format> exportFormats()
{
    QList<Format> written = formats();
    written.removeIf([](const Format& format) { return !format.ending || format.suits; });
    std::ranges::stable_sort(written, {}, &Format::menuPlace);
    return written;
}

QStringList exportEndings()
{
    QStringList endings;
    for (const Format& format : exportFormats())
        endings.append(format.ending);
    return endings;
}

const Format& formatToWrite(const QString& ending, const Grid& grid)
{
    for (const Format& format : formats()) {
        if (format.ending && ending == format.ending && (!format.suits || format.suits(grid)))
            return format;
    }
    throw Error(Text::tr("its ending names no format; use one of .%1").arg(exportEndings().join(", .")));
}

const Format* contestFormat(const QString& id)
{
    const auto found =
        std::ranges::find_if(formats(), [&](const Format& format) { return id == format.id && format.isContestFile; });
    return found == formats().end() ? nullptr : &*found;
}

bool heeds(const QString& idOrEnding, Format::Option option)
{
    return std::ranges::any_of(formats(), [&](const Format& format) {
        return (idOrEnding == format.id || idOrEnding == format.ending) && format.options.has(option);
    });
}

} // namespace mw
