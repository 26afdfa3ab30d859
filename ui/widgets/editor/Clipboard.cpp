#include "ui/widgets/editor/Clipboard.h"

#include "core/edit/Reshape.h"
#include "core/formats/LevelFile.h"
#include "core/formats/MazeKeys.h"
#include "ui/drawing/formats/Import.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QMimeData>

namespace mw {
namespace {

constexpr const char* clipType = "application/x-mazewright-clip";

/// Writes the clip out only when another program asks for it.
class ClipData : public QMimeData {
public:
    explicit ClipData(Maze copied) : clip(std::move(copied)) {}
    QStringList formats() const override { return {clipType, "text/plain"}; }

    const Maze clip;

protected:
    QVariant retrieveData(const QString& format, QMetaType) const override
    {
        if (format == clipType)
            return writeLevel(Level(clip.grid, clip.facing));
        if (format != "text/plain")
            return {};
        const Grid content = contentOf(clip.grid);
        QByteArray rows;
        for (int y = 0; y < content.height(); ++y) {
            appendTileRow(rows, content, y);
            rows += '\n';
        }
        return rows;
    }
};

/// What this or another Mazewright window has copied.
std::optional<Maze> ownClip()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipData*>(data))
        return own->clip;
    if (!data || !data->hasFormat(clipType))
        return std::nullopt;
    const Maze clip = readOwnFile(data->data(clipType)).level().mazes.front();
    return std::min(clip.grid.width(), clip.grid.height()) > 2 ? std::optional(clip) : std::nullopt;
}

} // namespace

void copyClip(const Maze& clip)
{
    QGuiApplication::clipboard()->setMimeData(new ClipData(clip));
}

QByteArray bytesOf(const QMimeData& data)
{
    // A browser sends a picture's address as its text, and a spreadsheet a picture of its cells.
    QBuffer picture;
    const bool isText = !data.text().isEmpty() && !data.hasUrls();
    return !isText && qvariant_cast<QImage>(data.imageData()).save(&picture, "png") ? picture.data()
                                                                                    : data.text().toUtf8();
}

QByteArray clipboardContent()
{
    // As text, a copy has no thin walls, and only the tiles of version 1 are read.
    if (const auto clip = ownClip()) {
        const Level level(contentOf(clip->grid), clip->facing);
        if (level.grid().hasThinWalls() || fileVersionOf(level) > 1)
            return writeLevel(level);
    }
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data ? bytesOf(*data) : QByteArray();
}

Maze pastedClip()
{
    if (const auto clip = ownClip())
        return *clip;
    // A piece of a level is taken as it is: an import would give it a start and a goal.
    const QStringList rows = QGuiApplication::clipboard()->text().remove('\r').split('\n', Qt::SkipEmptyParts);
    QStringList notes;
    Level level;
    const bool isRows = !failureOf([&] {
        level =
            readLevel({{"format", levelFormat}, {"version", 1}, {"tiles", QJsonArray::fromStringList(rows)}}, notes);
    });
    // The characters of later tiles mean other things in other people's mazes, so those readings come first.
    if (!isRows || fileVersionOf(level) > 1) {
        const auto failure = failureOf([&] { level = importContent(clipboardContent()).level(); });
        if (failure && !isRows)
            throw Error(Text::tr("The clipboard: %1").arg(*failure));
    }
    return {clipOf(level.grid(), level.grid().rect()), level.facing()};
}

} // namespace mw
