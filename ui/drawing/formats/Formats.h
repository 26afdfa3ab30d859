#pragma once

#include "core/base/Task.h"
#include "core/formats/OwnFiles.h"
#include "core/formats/Source.h"
#include "ui/drawing/formats/PictureOptions.h"

class QIODevice;

namespace mw {

struct ExportRequest {
    Level level;
    QString path;
    PictureOptions options;
};

/// A second file that a format writes beside its own.
struct Companion {
    QString (*pathFor)(const QString& mainPath);
    /// Whether the file there is one of these, and so may be replaced without a question.
    bool (*isOne)(const QString& path);
    void (*write)(QIODevice& out);
};

/// A row of the registry in Formats.cpp. Opening, exporting, the dialogs, the help and the loss check all go by it.
struct Format {
    enum class Holds : std::uint8_t {
        SomeCells, ///< The file is read back to see what it has lost, and any loss needs the user's consent.
        Drawing,   ///< Of one maze, without its rules.
        AllButSolution,
        Everything,
    };
    enum class Option : std::uint8_t { Walls, Crop, Threshold, Picture };

    const char* id = nullptr;     ///< As `mazewright-cli info` prints it.
    const char* name = nullptr;   ///< For the Export dialog. Null, like the ending, where the format is only read.
    const char* ending = nullptr; ///< In lower case, without its dot.
    int menuPlace = 100;          ///< The Export dialog lists the lowest first.
    Holds holds = Holds::SomeCells;
    EnumSet<Option> options; ///< Those that it heeds.

    bool holdsAnyShape = false;
    bool isContestFile = false; ///< A maze that was opened from one can be saved back into it.
    bool isPlainText = false;   ///< Its reader is not shown a file that is known to be something else.

    /// Gives nothing where the content is not of this format, and throws where it is, but is broken.
    std::optional<Imported> (*read)(Source& source) = nullptr;
    /// A format that is written has one of these two. For SomeCells, it is the first.
    QByteArray (*encode)(const Level& level) = nullptr;
    void (*draw)(QIODevice& out, const ExportRequest& request, const Task& task) = nullptr;

    /// Of several formats with one ending, the first that suits the maze is written. Null suits any.
    bool (*suits)(const Grid& grid) = nullptr;
    /// True where the cells need not be read back, which takes as long as writing them.
    bool (*surelyHolds)(const Grid& grid) = nullptr;
    /// Where that is true, this writes the cells without first holding the whole file in memory.
    void (*stream)(const Grid& grid, const std::function<void(const QByteArray&)>& write) = nullptr;
    const Companion* companion = nullptr;

    /// "PNG picture (*.png)"
    QString filter() const;
};

/// In the order in which they are tried on a file.
const QList<Format>& formats();
/// One for each ending, in the order of the Export dialog.
QList<Format> exportFormats();
QStringList exportEndings();
/// Throws where the ending names none.
const Format& formatToWrite(const QString& ending, const Grid& grid);
/// Null where the id names no format of contest files.
const Format* contestFormat(const QString& id);
/// Whether a format with that id or ending heeds the option.
bool heeds(const QString& idOrEnding, Format::Option option);

} // namespace mw
