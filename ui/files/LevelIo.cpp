#include "ui/files/LevelIo.h"

#include "core/base/Files.h"
#include "core/formats/Export.h"
#include "core/formats/Json.h"
#include "core/solver/Solver.h"
#include "ui/files/TiledMap.h"
#include "ui/jobs/Job.h"

#include <QDir>
#include <QTranslator>

namespace mw {

Imported importContent(QByteArray bytes, const ImportOptions& options)
{
    if (const auto picture = decodePicture(bytes))
        return importPicture(*picture, options);
    return importBytes(std::move(bytes), options);
}

Imported importFile(const QString& path, const ImportOptions& options)
{
    return within(QDir::toNativeSeparators(path), [&] { return importContent(readFile(path), options); });
}

Recording readRecordingFile(const QString& path)
{
    return within(QDir::toNativeSeparators(path),
                  [&] { return readRecording(parseJsonObject(toUtf8(readFile(path)))); });
}

QImage readPicture(const QString& path)
{
    return within(QDir::toNativeSeparators(path), [&] {
        const auto picture = decodePicture(readFile(path));
        if (!picture)
            throw Error(Text::tr("this is no picture"));
        return *picture;
    });
}

QStringList exportEndings()
{
    return mazeEndings() + QStringList{"png", "svg", "pdf", "tmx"};
}

Export::Export(Level level, QString path, PictureOptions options, bool findsLosses)
    : m_level(std::move(level)), m_path(std::move(path)), m_ending(QFileInfo(m_path).suffix().toLower()),
      m_options(options)
{
    within(QDir::toNativeSeparators(m_path), [&] {
        if (!exportEndings().contains(m_ending))
            throw Error(Text::tr("its ending names no format; use one of .%1").arg(exportEndings().join(", .")));
        if (!mazeEndings().contains(m_ending))
            return;
        m_bytes = exportLevel(m_level, m_ending);
        if (findsLosses && m_ending != "mwlevel")
            m_losses = lossesOf(m_level, m_bytes);
    });
}

void Export::write(const Task& task) const
{
    within(QDir::toNativeSeparators(m_path), [&] {
        if (!m_bytes.isEmpty())
            return writeFile(m_path, m_bytes);
        if (m_ending == "tmx")
            return writeTiledMap(m_level, m_path);
        const QList<QPoint> route = m_options.solution ? routeToDraw(m_level, task) : QList<QPoint>();
        const auto draw = m_ending == "png" ? writePng : m_ending == "svg" ? writeSvg : writePdf;
        writeFile(m_path, [&](QIODevice& out) {
            draw(out, m_level, m_options, route);
            if (task.stopped())
                throw Error(Text::tr("cancelled"));
        });
    });
}

QList<QPoint> routeToDraw(const Level& level, const Task& task)
{
    const Solution solution = solve(level, limitedTo(std::chrono::seconds(10), task));
    if (!solution.hasRoute())
        throw Error(Text::tr("there is no solution to draw: no winning route was found"));
    return traceCommands(World(level), solution.commands).cells;
}

const Pack& campaign()
{
    static const Pack pack = importBytes(readFile(":/levels/campaign.mwpack")).pack;
    return pack;
}

void installTranslations()
{
    // English comes first, and so is asked last: it holds only the plural forms.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "mazewright", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace mw
